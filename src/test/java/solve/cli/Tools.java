package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.stream.Stream;

/**
 * Skips a test whose programs are not installed, unless {@code -Dtools.required} says they must be.
 */
final class Tools {
  private Tools() {}

  static void need(String program) {
    need(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, program).canExecute()),
        program + " is not on the PATH");
  }

  static void need(boolean present, String otherwise) {
    assertThat(present || !Boolean.getBoolean("tools.required")).as(otherwise).isTrue();
    assumeTrue(present, otherwise);
  }
}
