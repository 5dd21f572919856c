package solve.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Source files, pages and data files with one to three puzzles each, whole and damaged. */
@Tag("slow")
class MediaTest {
  private static final int SAMPLES = Integer.getInteger("samples", 200);

  private static Reading read(String text, Medium.Sample sample) {
    return Reading.of(text, Reading.dialect(sample.marble(), false));
  }

  @ParameterizedTest
  @EnumSource
  void eachPuzzleIsReadOnce(Medium medium) {
    Random random = new Random(1);
    for (int round = 0; round < SAMPLES; round++) {
      Medium.Sample sample = medium.sample(random);
      assertThat(read(sample.text(), sample))
          .as(sample.text())
          .isEqualTo(new Reading(sample.puzzles(), ""));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aDamagedCellIsRefusedAtItsPuzzle(Medium medium) {
    Random random = new Random(2);
    for (int round = 0; round < SAMPLES; round++) {
      Medium.Sample sample = medium.sample(random);
      int puzzle = random.nextInt(sample.puzzles().size());
      int at = pick(sample, puzzle, "(?<![a-z)])[.OWEUDLR](?![a-z])", random);
      String text = replace(sample.text(), at, "" + "X0?".charAt(random.nextInt(3)));
      Reading reading = read(text, sample);
      assertThat(reading.error()).as(text).isNotEmpty();
      assertStopsInTime(reading, sample.puzzles().subList(0, puzzle), text);
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "JUDGE")
  void aLostQuoteCommaOrBracketChangesNoAnswer(Medium medium) {
    Random random = new Random(3);
    for (int round = 0; round < 4 * SAMPLES; round++) {
      Medium.Sample sample = medium.sample(random);
      int at = pick(sample, random.nextInt(sample.puzzles().size()), "[\\[\\](){}'\"`,]", random);
      String text = replace(sample.text(), at, "");
      Reading reading = read(text, sample);
      if (reading.error().isEmpty()) {
        assertThat(reading.puzzles()).as(text).isEqualTo(sample.puzzles());
      }
      assertStopsInTime(reading, sample.puzzles(), text);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aTextThatEndsInsideAGridIsRefused(Medium medium) {
    Random random = new Random(4);
    for (int round = 0; round < 2 * SAMPLES; round++) {
      Medium.Sample sample = medium.sample(random);
      int puzzle = random.nextInt(sample.puzzles().size());
      int[] grid = sample.grids().get(puzzle);
      int from = grid[0] + medium.open.length();
      String text = sample.text().substring(0, random.nextInt(from, grid[1]));
      Reading reading = read(text, sample);
      assertThat(reading.error()).as(text).isNotEmpty();
      assertStopsInTime(reading, sample.puzzles().subList(0, puzzle), text);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aTextCutAnywhereGivesNoWrongAnswer(Medium medium) {
    Random random = new Random(5);
    for (int round = 0; round < 2 * SAMPLES; round++) {
      Medium.Sample sample = medium.sample(random);
      String text =
          sample
              .text()
              .substring(0, random.nextInt(sample.grids().get(0)[0], sample.text().length()));
      assertStopsInTime(read(text, sample), sample.puzzles(), text);
    }
  }

  private static void assertStopsInTime(Reading reading, List<String> right, String text) {
    int answers = Math.min(reading.puzzles().size(), right.size());
    assertThat(reading.puzzles()).as(text).isEqualTo(right.subList(0, answers));
  }

  /** Where one of the characters of a puzzle's grid that match a pattern stands. */
  private static int pick(Medium.Sample sample, int puzzle, String pattern, Random random) {
    int[] grid = sample.grids().get(puzzle);
    List<Integer> places =
        Pattern.compile("(?!\\.to)" + pattern)
            .matcher(sample.text())
            .region(grid[0], grid[1])
            .results()
            .map(MatchResult::start)
            .toList();
    return places.get(random.nextInt(places.size()));
  }

  private static String replace(String text, int at, String with) {
    return text.substring(0, at) + with + text.substring(at + 1);
  }
}
