package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.support.SolveException;

class ReportFolderTest {
  @TempDir Path parent;

  private ReportFolder folderFor(String... files) {
    return new ReportFolder(parent.resolve("reports").toString(), List.of(files));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann/a.py", "./ann/a.py", "../ann/a.py"})
  void aReportStaysInTheFolder(String file) {
    Path written = Path.of(folderFor(file).write(file, ".txt", "passed"));
    assertThat(written).isEqualTo(parent.resolve("reports/ann/a.py.txt")).hasContent("passed");
  }

  @Test
  void twoFilesNeverShareAReport() {
    assertThatThrownBy(() -> folderFor("a.py", "../a.py"))
        .isInstanceOf(SolveException.class)
        .hasMessageContaining("a.py and ../a.py would have the same report");
    assertThat(parent).isEmptyDirectory();
  }

  @Test
  void nothingIsWrittenOverAReport() {
    ReportFolder folder = folderFor("a.py");
    Path written = Path.of(folder.write("a.py", ".txt", "first"));
    assertThatThrownBy(() -> folder.write("a.py", ".txt", "second"))
        .isInstanceOf(SolveException.class);
    assertThatThrownBy(() -> folderFor("a.py")).isInstanceOf(SolveException.class);
    assertThat(written).hasContent("first");
  }
}
