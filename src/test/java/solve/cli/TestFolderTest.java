package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.input.FoundPuzzle;

/** The .out file beside an .in file must have the right answer to each puzzle, and no more. */
class TestFolderTest {
  @TempDir private Path folder;

  private List<FoundPuzzle> read(String game, String puzzles, String answers) throws IOException {
    Path input = Files.writeString(folder.resolve("1.in"), puzzles.replace('/', '\n'));
    Files.writeString(folder.resolve("1.out"), answers.replace('/', '\n').replace('_', '\0'));
    Console console =
        new Console(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream(),
            Terminal.NONE);
    return TestFolder.read(List.of(input.toString()), Games.named(game), null, console);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      maze   | 1 1/O/1 2/OR/      | 0/1//          | 2
      marble | 3 3 1/.../.O./.../ | [/[0,1],/[1,0],/[1,2],/[2,1]/]/ | 1
      """)
  void rightAnswersAreTaken(String game, String puzzles, String answers, int count)
      throws IOException {
    assertThat(read(game, puzzles, answers)).hasSize(count);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      maze   | 1 1/O/1 2/OR/ | 0/1/7/    | found 3 answers, but the input has 2 puzzles
      marble | 1 1 1/O/      | []/[]/    | found 2 answers, but the input has 1 puzzle
      maze   | 1 1/O/1 2/OR/ | 0/        | itself wrong
      maze   | 1 1/O/1 2/OR/ | 0_/_1_/_  | not UTF-8
      """)
  void anyOtherAnswersAreAnError(String game, String puzzles, String answers, String message) {
    assertThatThrownBy(() -> read(game, puzzles, answers)).hasMessageContaining(message);
  }
}
