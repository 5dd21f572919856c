package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Golden;
import solve.support.Host;

@Tag("slow")
class PicturesTest {
  private static final String MAZE = "testdata/examples/maze-1.txt";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          marble-1 | marble -n 4
          marble-2 | marble -n 5
          marble-3 | marble -n 3 --explain 1,0
          maze-1   | maze
          maze-2   | maze --explain 2,0
          maze-3   | maze --explain 1,0
          """)
  void drawsTheExamples(String example, String options) throws Exception {
    String command = options + " testdata/examples/" + example + ".txt";
    String answer = Run.line("", command).answer();
    String drawing = Run.line("", command + " --show").answer();
    Golden.assertMatches("picture-" + example + ".txt", drawing);
    assertThat(drawing).endsWith("\n" + answer);

    String coloured = Run.line("", command + " --show --color always").answer();
    assertThat(coloured).contains("\u001b[");
    assertThat(coloured.replaceAll("\u001b\\[[\\d;]*m", "").replaceAll(" +\n", "\n"))
        .isEqualTo(drawing);

    Path svg = folder.resolve("picture.svg");
    assertThat(image("", command, svg).answer()).isEqualTo(answer);
    Golden.assertMatches("picture-" + example + ".svg", Files.readString(svg));
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getDocumentElement()
                .getTagName())
        .isEqualTo("svg");
  }

  private static Run image(String input, String command, Path file) {
    return Run.withFile(input, command + " --image", file);
  }

  private static String generate(String arguments) {
    return Run.line("", "generate " + arguments + " --seed 2").answer();
  }

  @ParameterizedTest
  @CsvSource({
    "panels, marble --size 8x40 --kind sparse --num 99, marble --show",
    "plate-overview, marble --size 300x400 --kind sparse --num 500, marble --show",
    "maze-overview, maze --size 300x400 --kind loops, 'maze --show --explain 150,150'"
  })
  void fitsLargerBoardsToTheScreen(String name, String board, String command) throws IOException {
    Terminal screen = new Terminal(false, true, false, 80, false, UTF_8);
    String drawing = Run.on(screen, generate(board).getBytes(UTF_8), Run.words(command)).answer();
    Golden.assertMatches("picture-" + name + ".txt", drawing);
    assertThat(drawing.lines().toList().subList(0, (int) drawing.lines().count() - 1))
        .allMatch(line -> line.length() <= 80);
  }

  @ParameterizedTest
  @CsvSource({
    "true,true,auto,true",
    "false,true,auto,false",
    "true,false,auto,false",
    "true,true,never,false",
    "false,false,always,true"
  })
  void coloursOnlyWhereWanted(boolean terminal, boolean wanted, String when, boolean coloured) {
    Run run =
        Run.on(
            new Terminal(false, terminal, false, 80, wanted, UTF_8),
            new byte[0],
            "maze",
            MAZE,
            "--show",
            "--color",
            when);
    assertThat(run.answer().contains("\u001b[")).isEqualTo(coloured);
  }

  @Test
  void aPngShowsEachCauseInProportion() throws IOException {
    Path png = folder.resolve("maze.PNG");
    image("", "maze " + MAZE, png).answer();
    BufferedImage image = ImageIO.read(png.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    long loop = Arrays.stream(pixels).filter(rgb -> rgb == 0xFFF0B53D).count();
    long wall = Arrays.stream(pixels).filter(rgb -> rgb == 0xFF56B4E9).count();
    // Eight cells to one, less the legend's sample of each.
    assertThat((double) loop / wall).isBetween(6.5, 8.0);
  }

  @ParameterizedTest
  @CsvSource({"1x1", "200x20", "201x3", "20x200", "1x1000000", "300000x1", "2100x50"})
  void aPngIsNeverLargerThan4096Pixels(String size) throws IOException {
    Path png = folder.resolve("board.png");
    for (String puzzle : new String[] {"marble", "maze"}) {
      image(generate(puzzle + " --size " + size), puzzle + " --explain 0,0", png).answer();
      BufferedImage image = ImageIO.read(png.toFile());
      assertThat(Math.max(image.getWidth(), image.getHeight())).isBetween(300, 4096);
    }
  }

  @Test
  void aRefusedImageLeavesTheOldFileAndNoOther() throws IOException {
    Path svg = Files.writeString(folder.resolve("old.svg"), "old");
    assertThat(image(generate("maze --size 500x501"), "maze", svg).refusal())
        .contains("250000", ".png");
    assertThat(image("1 1\nO\n1 1\nO\n", "maze", svg).refusal()).contains("second puzzle");
    assertThat(svg).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("old.svg");
  }

  @Test
  void neverWritesOverAnInput() throws IOException {
    Path input = Files.writeString(folder.resolve("maze.svg"), "..O\n");
    Path link = Files.createSymbolicLink(folder.resolve("link.svg"), input);
    assertThat(Run.of("", "maze", input.toString(), "--image", link.toString()).refusal())
        .contains("is an input");
    assertThat(input).hasContent("..O\n");
  }

  @Test
  void aReplacedFileKeepsItsPermissionsAndAReadOnlyOneIsRefused(@TempDir Path folder)
      throws IOException {
    assumeTrue(Host.THIS == Host.UNIX);
    Path image = Files.writeString(folder.resolve("old.svg"), "old");
    Files.setPosixFilePermissions(image, PosixFilePermissions.fromString("r--r--r--"));
    assertThat(Run.of("O\n", "maze", "--image", image.toString()).refusal()).contains("read-only");
    assertThat(image).hasContent("old");
    Files.setPosixFilePermissions(image, PosixFilePermissions.fromString("rw-------"));
    Run.of("O\n", "maze", "--image", image.toString()).answer();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(image)))
        .isEqualTo("rw-------");
    assertThat(image).content().startsWith("<svg");
  }
}
