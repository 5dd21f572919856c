package solve.stress.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.output.OutputFile;
import solve.stress.Outcome;
import solve.support.SolveException;

class CsvSheetTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      class/张三.py | class/张三.py
      a-b=c         | a-b=c
      =1+1.py       | '=1+1.py
      -2            | '-2
      ~ @x~         | ' @x
      a;+b          | "a;'+b"
      a, "b"        | ~"a, ""b""\"~
      """)
  void aCellStaysText(String value, String cell) {
    assertThat(CsvSheet.cell(value)).isEqualTo(cell);
  }

  @Test
  void theSheetAppearsWholeWithItsByteOrderMark(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("grades.csv");
    CsvSheet sheet = new CsvSheet(new OutputFile(file.toString(), List.of()));
    sheet.write(
        new Outcome.Untestable("bo", "bo/a\n.py", new SolveException("bo/a\n.py is empty")));
    assertThat(file).doesNotExist();
    sheet.finish();
    assertThat(Files.readString(file))
        .isEqualTo(
            "\uFEFFsubmission,file,verdict,passed,runs,tested,notes,message\r\nbo,bo/a\\n.py,error,,,,,error: it is empty\r\n");
  }
}
