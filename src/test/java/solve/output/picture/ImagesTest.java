package solve.output.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.grid.Grid;
import solve.maze.Distances;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;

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

  @Test
  void aLongSvgDeclaresASizeThatRenderersTake() throws IOException {
    String svg = new String(write(ImageFormat.SVG, halfTrapped(2, 2100, false)), UTF_8);
    assertThat(svg)
        .containsPattern("<svg [^>]*width=\"16000\" height=\"\\d{3}[^>]*viewBox=\"0 0 33\\d{3} ");
  }
}
