package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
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
    return new ReportFolder(
        parent.resolve("reports").toString(), List.of(files), Options.forMaze(), false);
  }

  private static Outcome error(String file, String message) {
    return new Outcome.Untestable(file, file, new SolveException(message));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann/a.py", "./ann/a.py", "../ann/a.py"})
  void aReportStaysInTheFolder(String file) {
    folderFor(file).write(error(file, "empty"));
    assertThat(parent.resolve("reports/ann/a.py.txt")).hasContent("error: empty");
  }

  @Test
  void aNameThatIsTooLongIsShortened() throws IOException {
    ReportFolder folder = folderFor();
    folder.write(error("x".repeat(300) + "1", "first"));
    folder.write(error("x".repeat(300) + "2", "second"));
    folder.finish();
    assertThat(parent.resolve("reports").toFile().list()).hasSize(2);
  }

  @Test
  void twoFilesNeverShareAReport() {
    assertThatThrownBy(() -> folderFor("a.py", "../a.py"))
        .isInstanceOf(SolveException.class)
        .hasMessageContaining("a.py and ../a.py would have the same report");
    assertThat(parent).isEmptyDirectory();
  }

  @Test
  void aReportThatCannotBeWrittenStopsNoOtherAndIsAnErrorAtTheEnd() {
    ReportFolder folder = folderFor("a.py");
    folder.write(error("a.py", "first"));
    folder.write(error("a.py", "second"));

    folder.write(error("b.py", "last"));
    assertThatThrownBy(folder::finish).hasMessageContaining("cannot write the report on a.py");
    assertThatThrownBy(() -> folderFor("a.py")).hasMessageContaining("an empty folder");
    assertThat(parent.resolve("reports/a.py.txt")).hasContent("error: first");
    assertThat(parent.resolve("reports/b.py.txt")).hasContent("error: last");
  }
}
