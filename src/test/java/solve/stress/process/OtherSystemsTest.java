package solve.stress.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import solve.support.Host;

/** The parts for macOS and Windows that can be tried anywhere. */
class OtherSystemsTest {
  @Test
  void theLinkerGivesTheStackWhereTheShellCannot() {
    assertThat(StackLimit.linkerOption(Host.UNIX, true)).isEmpty();
    assertThat(StackLimit.linkerOption(Host.MACOS, true)).isEqualTo("-Wl,-stack_size,0x20000000");
    assertThat(StackLimit.linkerOption(Host.WINDOWS, true)).isEqualTo("-Wl,--stack,0x20000000");
    assertThat(StackLimit.linkerOption(Host.WINDOWS, false)).isEqualTo("/STACK:0x20000000");
  }

  @Test
  void psMeasuresMemoryWhereThereIsNoProc() throws IOException {
    assumeTrue(new File("/bin/ps").canExecute());
    assertThat(ProcessTree.kilobytesByPs(List.of("" + ProcessHandle.current().pid())))
        .isBetween(10_000L, 10_000_000L);
  }
}
