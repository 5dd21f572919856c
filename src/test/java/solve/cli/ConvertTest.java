package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Boards;
import solve.Golden;

class ConvertTest {

  @Test
  void convertGivesBackWhatGenerateMade() {
    Random random = new Random(1);
    for (int round = 0; round < 400; round++) {
      Game game = Games.ALL.get(round % Games.ALL.size());
      List<String> kinds = game.generator().kinds();
      String size =
          (1 + random.nextInt(4)) + "x" + Boards.WIDTHS[random.nextInt(Boards.WIDTHS.length)];
      String options =
          " --count 3 --kind "
              + kinds.get(random.nextInt(kinds.size()))
              + " --size "
              + size
              + " --seed "
              + round;
      String rows = Run.line("", "generate " + game.name() + options).answer();
      String literal =
          Run.line(rows, "convert " + game.name() + " --strict --format literal").answer();
      assertThat(literal)
          .isEqualTo(
              Run.line("", "generate " + game.name() + options + " --format literal").answer());
      assertThat(Run.line(literal, "convert " + game.name() + " --strict").answer())
          .isEqualTo(rows);
    }
  }

  @ParameterizedTest
  @CsvSource({"marble --num 4, marble-1", "maze, maze-1"})
  void anImageShowsTheBoardUnsolved(String game, String example, @TempDir Path folder)
      throws IOException {
    String command = "convert " + game + " testdata/examples/" + example + ".txt";
    Path image = folder.resolve("worksheet.svg");
    assertThat(Run.withFile("", command + " --image", image).answer())
        .isEqualTo(Run.line("", command).answer());
    Golden.assertMatches("picture-unsolved-" + example + ".svg", Files.readString(image));
  }

  @Test
  void anImageTakesOnePuzzle(@TempDir Path folder) {
    Path image = folder.resolve("worksheet.png");
    assertThat(Run.withFile("1 1\nO\n1 1\nO\n", "convert maze --image", image).refusal())
        .contains("second puzzle");
    assertThat(image).doesNotExist();
  }
}
