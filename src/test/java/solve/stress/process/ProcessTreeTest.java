package solve.stress.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProcessTreeTest {
  @Test
  void psMeasuresMemoryWhereThereIsNoProc() throws IOException {
    assumeTrue(new File("/bin/ps").canExecute());
    assertThat(ProcessTree.kilobytesByPs(List.of("" + ProcessHandle.current().pid())))
        .isBetween(10_000L, 10_000_000L);
  }
}
