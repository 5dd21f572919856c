package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import solve.stress.process.Sandbox;
import solve.stress.process.SandboxProbe;

/**
 * Skips a test whose programs are not installed, unless {@code -Dtools.required} says they must be.
 */
final class Tools {
  private static final List<String> SANDBOX_PROBLEM = SandboxProbe.problem(new Sandbox(List.of()));

  private Tools() {}

  static void need(String program) {
    need(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, program).canExecute()),
        program + " is not on the PATH");
  }

  /** Skips a test that needs a sandbox where bubblewrap is missing, too old or not allowed. */
  static void needSandbox() {
    need(SANDBOX_PROBLEM.isEmpty(), String.join("; ", SANDBOX_PROBLEM));
  }

  static void need(boolean present, String otherwise) {
    assertThat(present || !Boolean.getBoolean("tools.required")).as(otherwise).isTrue();
    assumeTrue(present, otherwise);
  }
}
