package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Boards;
import solve.input.TextForm.Sample;

/** Random puzzles in every form, whole and damaged: each gives the right puzzles or a refusal. */
@Tag("slow")
class ReaderPropertiesTest {
  private static final int SAMPLES = Integer.getInteger("samples", 150);
  private static final String REFUSAL = "(?s)in:\\d+:\\d+: .+";

  @ParameterizedTest
  @EnumSource
  void eachPuzzleIsReadOnceFromAFileOrAPipe(TextForm form) {
    Random random = new Random(1);
    for (int round = 0; round < SAMPLES; round++) {
      Sample sample = form.sample(random, round % 5 == 0 ? 140 : 4);
      byte[] bytes = sample.text().getBytes(UTF_8);
      assertThat(Reading.of(sample.game(), Reading.trickle(bytes, 1 + random.nextInt(300))))
          .as(sample.text())
          .isEqualTo(new Reading(sample.puzzles(), ""));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aDamagedCellIsRefusedAtItsPuzzle(TextForm form) {
    Random random = new Random(2);
    for (int round = 0; round < SAMPLES; round++) {
      Sample sample = form.sample(random, 5);
      int puzzle = random.nextInt(sample.puzzles().size());
      // A list of one cell, once damaged, could as well be any other list.
      if (form == TextForm.TUPLES && sample.puzzles().get(puzzle).matches(". \\d+|.")) {
        continue;
      }
      int at = pick(sample, puzzle, "(?<![a-z)])[.OWEUDLR](?![a-z])", random);
      String text = replace(sample.text(), at, "" + "X0?#".charAt(random.nextInt(4)));
      Reading reading = Reading.of(sample.game(), text);
      assertThat(reading.message()).as(text).matches(REFUSAL);
      assertStopsInTime(reading, sample.puzzles().subList(0, puzzle), text);
    }
  }

  /** Plain rows have no punctuation to lose, since a space parts their cells as a comma does. */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ROWS")
  void aLostQuoteCommaOrBracketIsHarmlessOrRefused(TextForm form) {
    Random random = new Random(3);
    int refused = 0;
    for (int round = 0; round < 4 * SAMPLES; round++) {
      Sample sample = form.sample(random, 4);
      int puzzle = random.nextInt(sample.puzzles().size());
      int at = pick(sample, puzzle, "[\\[\\](){}'\",]", random);
      if (at < 0) {
        continue;
      }
      Reading whole = new Reading(sample.puzzles(), "");
      assertThat(Reading.of(sample.game(), sample.text())).isEqualTo(whole);
      String text = replace(sample.text(), at, "");
      Reading reading = Reading.of(sample.game(), text);
      if (!reading.equals(whole)) {
        assertThat(reading.message()).as(text).matches(REFUSAL);
        assertStopsInTime(reading, sample.puzzles().subList(0, puzzle + 1), text);
        refused++;
      }
    }
    assertThat(refused).as("texts that were damaged and refused").isPositive();
  }

  @ParameterizedTest
  @EnumSource
  void aTextThatEndsInsideAGridIsRefused(TextForm form) {
    Random random = new Random(4);
    for (int round = 0; round < SAMPLES; round++) {
      Sample sample = form.sample(random, 4);
      int puzzle = random.nextInt(sample.puzzles().size());
      int[] grid = sample.grids().get(puzzle);
      String list = sample.text().substring(grid[0], grid[1]);
      int from = form.isList() ? grid[0] + list.split("[\\[{(]", 2)[0].length() + 1 : grid[0];
      String text = sample.text().substring(0, random.nextInt(from, grid[1]));
      Reading reading = Reading.of(sample.game(), text);
      assertThat(reading.message()).as(text).matches(REFUSAL);
      assertStopsInTime(reading, sample.puzzles().subList(0, puzzle), text);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aTextCutAnywhereGivesNoWrongAnswer(TextForm form) {
    Random random = new Random(5);
    for (int round = 0; round < 2 * SAMPLES; round++) {
      Sample sample = form.sample(random, 4);
      assertThat(Reading.of(sample.game(), sample.text()))
          .isEqualTo(new Reading(sample.puzzles(), ""));
      int cut = random.nextInt(sample.text().length());
      String text = sample.text().substring(0, cut);
      // Cut to "num = 1", or from "data" to a row "d", it is the whole text of another puzzle.
      boolean inNumber = text.matches("(?s).*\\d") && Character.isDigit(sample.text().charAt(cut));
      if (!inNumber && !text.matches("(?s)(?:.*\n)? *[udlrowe]+")) {
        assertStopsInTime(Reading.of(sample.game(), text), sample.puzzles(), text);
      }
    }
  }

  @Test
  void aMistypedFirstOrLastRowIsNeverDropped() {
    Random random = new Random(7);
    String slips = "abcxyzXZW0159?#*+-_=:/'()[]<>…。墙";
    List<String> remarks = List.of("%s  <- exit", "top: %s", "%s (the last)", "%s is row 3", "%s");
    for (int round = 0; round < 40 * SAMPLES; round++) {
      int cols = 4 + random.nextInt(5);
      List<String> rows = Boards.random(random, "...OUDLR", 3, cols);
      int row = 2 * random.nextInt(2);
      String slip = "" + slips.charAt(random.nextInt(slips.length()));
      rows.set(row, replace(rows.get(row), random.nextInt(cols), slip));
      String between = List.of("", "", " ", ",").get(random.nextInt(4));
      rows.replaceAll(cells -> String.join(between, cells.split("")));
      // A remark comes only with a slip that a keyboard makes likely.
      String remark = "X0".contains(slip) ? remarks.get(random.nextInt(remarks.size())) : "%s";
      rows.set(row, remark.formatted(rows.get(row)));
      String text = String.join("\n", rows) + "\n";
      // A dash and a space open an item of a list, and ">" quotes a line.
      if (!rows.get(row).matches("[->].*")) {
        assertThat(Reading.of("maze", text).puzzles()).as(text).isEmpty();
      }
    }
  }

  @Test
  void noiseNeverBreaksTheReaderAndReadsAlikeFromAPipe() {
    Random random = new Random(6);
    String[] pieces =
        ("[~]~(~)~{~}~\"~'~`~,~, ~\n~\n~\r~ ~\t~..O~.~O~R~\"..O\"~'.'~[\"..\",\".O\"]~3~2 3~0~num = ~N=~:"
                + "~=~#~//~/*~*/~\\~```~x~Door~…~😀~+~99999999999999999999~;~plate~Input:~输出~- ~> ~|"
                + "~solution(~ballGame(4, ~<p>~list(~\"\"\"~>>> ~expected: ")
            .split("~", -1);
    for (int round = 0; round < 60 * SAMPLES; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(16), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      byte[] bytes = text.toString().getBytes(UTF_8);
      if (round % 10 == 0) {
        random.nextBytes(bytes);
      }
      String command =
          (random.nextBoolean() ? "marble" : "maze") + (round % 3 == 0 ? " --batch" : "");
      Reading reading = Reading.of(command, new ByteArrayInputStream(bytes));
      assertThat(Reading.of(command, Reading.trickle(bytes, 1))).as("%s", text).isEqualTo(reading);
      if (reading.puzzles().isEmpty()) {
        assertThat(reading.message()).as("%s", text).matches("(remark )?" + REFUSAL);
      }
    }
  }

  private static void assertStopsInTime(Reading reading, List<String> right, String text) {
    int answers = Math.min(reading.puzzles().size(), right.size());
    assertThat(reading.puzzles()).as(text).isEqualTo(right.subList(0, answers));
  }

  /** Where one of the characters of a puzzle's grid that match a pattern stands, or -1. */
  private static int pick(Sample sample, int puzzle, String pattern, Random random) {
    int[] grid = sample.grids().get(puzzle);
    List<Integer> places =
        Pattern.compile("(?!\\.to)" + pattern)
            .matcher(sample.text())
            .region(grid[0], grid[1])
            .results()
            .map(MatchResult::start)
            .toList();
    return places.isEmpty() ? -1 : places.get(random.nextInt(places.size()));
  }

  private static String replace(String text, int at, String with) {
    return text.substring(0, at) + with + text.substring(at + 1);
  }
}
