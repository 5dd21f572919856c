package solve.output.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.maze.Distances;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;
import solve.output.MarbleReport;
import solve.output.Report;

/** Looks at the pixels of PNGs, and at the size of SVGs. */
@Tag("slow")
class ImagesTest {
  private static final int EXIT = 0x009E73;
  private static final int WALL = 0x56B4E9;

  /**
   * A maze with its exit at the top left, floor in its upper half and conveyors downwards below.
   */
  private static Scene halfTrapped(int rows, int cols, boolean distances) {
    List<String> maze = new ArrayList<>(Collections.nCopies(rows / 2, ".".repeat(cols)));
    maze.addAll(Collections.nCopies(rows - rows / 2, "D".repeat(cols)));
    maze.set(0, "O" + ".".repeat(cols - 1));
    Grid grid = Boards.grid(MazeRules.ALPHABET, maze);
    return MazeScene.of(
        MazeSolver.solve(grid),
        distances ? Optional.of(new Distances(grid)) : Optional.empty(),
        Optional.empty());
  }

  private static byte[] write(ImageFormat format, Scene scene) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(scene, out);
    return out.toByteArray();
  }

  private static BufferedImage png(Scene scene) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(write(ImageFormat.PNG, scene)));
  }

  /** The share of an image's top rows that have a colour. */
  private static double share(BufferedImage image, int rows, int rgb) {
    int[] pixels = image.getRGB(0, 0, image.getWidth(), rows, null, 0, image.getWidth());
    return (double) Arrays.stream(pixels).filter(pixel -> (pixel & 0xFFFFFF) == rgb).count()
        / pixels.length;
  }

  @Test
  void theTitleIsWrittenAboveTheBoard() throws IOException {
    assertThat(share(png(halfTrapped(4, 4, false)), 55, Figures.INK)).isBetween(0.005, 0.2);
  }

  @Test
  void anOverviewHasTheColoursOfItsCellsInProportion() throws IOException {
    BufferedImage image = png(halfTrapped(400, 400, false));
    double plain = share(image, image.getHeight(), Mark.PLAIN.rgb());
    assertThat(plain).isGreaterThan(0.3);
    assertThat(share(image, image.getHeight(), WALL) / plain).isBetween(0.95, 1.05);
  }

  @ParameterizedTest
  @ValueSource(ints = {150, 400})
  void theExitOfALargeMazeCanBeSeen(int side) throws IOException {
    BufferedImage image = png(halfTrapped(side, side, false));
    int rows = image.getHeight() / 2;
    assertThat(share(image, rows, EXIT) * rows * image.getWidth()).isGreaterThan(800);
  }

  @Test
  void distancesAreWrittenOnASmallBoardAndShadedOnALargeOne() throws IOException {
    assertThat(new String(write(ImageFormat.SVG, halfTrapped(8, 9, true)), UTF_8))
        .contains(">11</text>", "11 steps to an exit");
    Scene large = halfTrapped(400, 400, true);
    BufferedImage image = png(large);
    Heatmap scale = large.scale().orElseThrow();
    assertThat(scale.shade(100)).isNotEqualTo(scale.shade(500));
    for (int rgb : new int[] {scale.shade(100), scale.shade(500), WALL}) {
      assertThat(share(image, image.getHeight(), rgb)).isPositive();
    }
  }

  /** An SVG of the marble from 2,1, which crosses 1,1 three times, on a plate of this width. */
  private static String knot(int cols) throws IOException {
    List<String> rows =
        Stream.of("EEO", "EWE", "E.E").map(row -> row + "W".repeat(cols - 3)).toList();
    Puzzle puzzle = new Puzzle(Boards.grid(MarbleRules.ALPHABET, rows), 13);
    Report report = new MarbleReport(puzzle, MarbleSolver.AUTO.solve(puzzle));
    Scene scene = report.scene(Optional.of(report.explain(new Position(2, 1))));
    return new String(write(ImageFormat.SVG, scene), UTF_8);
  }

  private static List<String> matches(String text, String regex) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static double[] numbers(String text) {
    return Stream.of(text.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  @Test
  void theStepAfterEachTurnIsNumberedWhereCellsAreLargeEnough() throws IOException {
    String number = "#A34700\">(\\d+)<";
    // Step 9 goes straight on. The last number is the legend's.
    assertThat(String.join(" ", matches(knot(28), number)))
        .isEqualTo("1 2 3 4 5 6 7 8 10 11 12 13 1");
    assertThat(matches(knot(29), number)).isEmpty();
  }

  @Test
  void theLaunchPointIsPaintedOverTheExplainedPathAndNoSecondPathUnderIt() throws IOException {
    assertThat(knot(3))
        .containsSubsequence("stroke=\"#D55E00\"", "fill=\"#0072B2\"", ">launch point that scores<")
        .doesNotContain("path of a scoring marble");
    // The path has 13 corners, and is painted in white and then in orange.
    assertThat(
            matches(knot(3), "points=\"(?:[\\d.]+ ){25}[\\d.]+\" fill=\"none\" stroke=\"#(\\w+)"))
        .containsExactly("FFFFFF", "D55E00");
  }

  @Test
  void noLandmarkHidesTheExplainedPathOnALargeBoard() throws IOException {
    assertThat(knot(100)).doesNotContain("r=\"36\"");
    assertThat(new String(write(ImageFormat.SVG, halfTrapped(2, 100, false)), UTF_8))
        .contains("r=\"36\"");
  }

  @Test
  void oneMarkerRestsOutsideThePictureAndTravelsAlongThePath() throws IOException {
    String svg = knot(3);
    assertThat(svg).containsOnlyOnce("<animateMotion");
    double rest = Double.parseDouble(matches(svg, "cx=\"(-\\d+)\" cy=\"\\1\"").get(0));
    double radius = Double.parseDouble(matches(svg, "cy=\"-\\d+\" r=\"([\\d.]+)").get(0));
    assertThat(rest + 1.5 * radius).isNegative();
    double[] route = numbers(matches(svg, " path=\"M([^\"]+)").get(0));
    double[] line = numbers(matches(svg, "points=\"([^\"]+)\"[^>]*stroke=\"#D55E00").get(0));
    assertThat(Arrays.stream(route).map(at -> at + rest).toArray())
        .containsExactly(line, within(0.01));
  }

  @Test
  void aLongSvgDeclaresASizeThatRenderersTake() throws IOException {
    String svg = new String(write(ImageFormat.SVG, halfTrapped(2, 2100, false)), UTF_8);
    assertThat(svg)
        .containsPattern("<svg [^>]*width=\"16000\" height=\"\\d{3}[^>]*viewBox=\"0 0 33\\d{3} ");
  }
}
