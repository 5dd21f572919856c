package solve.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import solve.Boards;
import solve.input.text.Dialect;

/** Where a text is cut never changes an answer. The cut size is made tiny, to cut everywhere. */
@Tag("slow")
class SeamsTest {
  private static final int SAMPLES = Integer.getInteger("samples", 200);

  /** Ways to write a puzzle. # numbers it, and @ is its num. */
  private static final List<String> STYLES =
      List.of(
          "var num = @;\nvar plate = LIST;\n",
          "var plate = LIST;\nvar num = @;\n",
          "p# = LIST\nprint(s.ballGame(@, p#))\n",
          "num = @\nplate = LIST\nprint(ballGame(num, plate))\n\n",
          "num = 0\nplate = LIST\nx = 1;\ny = 2;\nprint(ballGame(@, plate))\n",
          "plate = LIST\nnum = @\nballGame(num, plate)\nballGame(1@, plate)\n",
          "a# = LIST\nb# = LIST\nballGame(@, a#)\nballGame(1@, b#)\n",
          "def test_#():\n    num = @\n    plate = LIST\n    assert ballGame(num, plate)\n",
          "- num: @\n  plate: LIST\n",
          "- plate: LIST\n  num: @\n",
          "Example #:\nInput: num = @, plate = LIST\nOutput: []\nIt fails with num = 1.\n",
          "@\nLIST\nprint(x);\n",
          "log(#);\n2 3 @\nROWS\n",
          "{\"plate\": LIST, \"num\": @}\nnext();\n");

  /** Lines that change what the puzzles around them mean, or spoil them. */
  private static final List<String> STRAYS =
      List.of("num = @\n", "q = LIST\n", "plate.append(\"...\")\n", "[\"..X\", \"...\"]\n", "@\n");

  @Test
  void aTextInOneStyleReadsAsItDoesUncut() {
    Random random = new Random(1);
    for (int round = 0; round < 20 * STYLES.size(); round++) {
      String text = text(List.of(STYLES.get(round % STYLES.size())), List.of(), random);
      Dialect dialect = Reading.dialect(true, false);
      Reading uncut = Reading.of(text, dialect);
      assertThat(uncut.error()).as(text).isEmpty();
      assertThat(Reading.cutAt(random.nextInt(1500), text, dialect)).as(text).isEqualTo(uncut);
    }
  }

  @Test
  void anyTextReadsAsItDoesUncutOrIsRefused() {
    Random random = new Random(2);
    for (int round = 0; round < 8 * SAMPLES; round++) {
      List<String> styles = List.of(pick(STYLES, random), pick(STYLES, random));
      String text = text(styles, round % 2 == 0 ? STRAYS : List.of(), random);
      assertSameOrRefused(text, Reading.dialect(true, random.nextBoolean()), random);
    }
  }

  @Test
  void soDoesEveryMedium() {
    Random random = new Random(3);
    for (int round = 0; round < 6 * SAMPLES; round++) {
      Medium.Sample sample = Medium.values()[round % Medium.values().length].sample(random, 12);
      assertSameOrRefused(sample.text(), Reading.dialect(sample.marble(), false), random);
    }
  }

  private static void assertSameOrRefused(String text, Dialect dialect, Random random) {
    Reading uncut = Reading.of(text, dialect);
    Reading cut = Reading.cutAt(random.nextInt(600), text, dialect);
    if (cut.error().isEmpty()) {
      assertThat(cut).as(text).isEqualTo(uncut);
    } else {
      // A fault late in the uncut text may hold back answers that the cut one has already given.
      int both = Math.min(cut.puzzles().size(), uncut.puzzles().size());
      assertThat(cut.puzzles().subList(0, both))
          .as(text)
          .isEqualTo(uncut.puzzles().subList(0, both));
    }
  }

  private static String text(List<String> styles, List<String> strays, Random random) {
    StringBuilder text = new StringBuilder("main();\n");
    for (int puzzle = 3 + random.nextInt(20); puzzle > 0; puzzle--) {
      boolean stray = !strays.isEmpty() && random.nextInt(12) == 0;
      List<String> rows = Boards.random(random, "..OWE", 2, 3);
      text.append(
          pick(stray ? strays : styles, random)
              .replace("#", "" + puzzle)
              .replace("@", "" + (3 + random.nextInt(3)))
              .replace("LIST", rows.stream().collect(Collectors.joining("\", \"", "[\"", "\"]")))
              .replace("ROWS", String.join("\n", rows)));
    }
    return text.toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
