package solve.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Boards;

/** Random boards as programs print them, whole and damaged. */
@Tag("slow")
class TablePropertiesTest {
  /**
   * In a head, LABELS count the columns and RULE spans them. In a row, # counts from 0 and @ from
   * 1.
   */
  enum Printer {
    MARKDOWN("|   | LABELS |\n|RULE|\n", "| # | CELLS |", " | ", "\n", "\n"),
    BOX("+RULE+\n", "| CELLS |", " | ", "\n+RULE+\n", "\n+RULE+\n"),
    DATA_FRAME("   LABELS\n", "#  CELLS", "  ", "\n", "\n"),
    CSV("\uFEFF,LABELS\r\n", "#,CELLS", ",", "\r\n", "\r\n"),
    DOUBLE_SPACED_CSV(",LABELS\r\r\n", "#,CELLS", ",", "\r\r\n", "\r\r\n"),
    NUMBERED_LINES("", "     @\tCELLS", "", "\n", "\n"),
    DEEP_TO_STRING("[", "[CELLS]", ", ", ", ", "]\n"),
    GO("[", "[CELLS]", " ", " ", "]\n"),
    PRINTED_ROWS("", "['CELLS']", "', '", "\n", "\n"),
    MAIL("Ann wrote:\n", "> CELLS", " ", "\n", "\n");

    private final String head;
    private final String row;
    private final String betweenCells;
    private final String betweenRows;
    private final String foot;

    Printer(String head, String row, String betweenCells, String betweenRows, String foot) {
      this.head = head;
      this.row = row;
      this.betweenCells = betweenCells;
      this.betweenRows = betweenRows;
      this.foot = foot;
    }

    String print(List<String> rows, int cols) {
      String body = join(rows.size(), index -> line(index, rows.get(index)), betweenRows);
      return (head + body + foot)
          .replace("LABELS", join(cols, Integer::toString, betweenCells))
          .replace("RULE", "---".repeat(cols));
    }

    private String line(int index, String cells) {
      return row.replace("#", "" + index)
          .replace("@", "" + (index + 1))
          .replace("CELLS", String.join(betweenCells, cells.split("")));
    }

    private static String join(int count, IntFunction<String> item, String between) {
      return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(between));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBoardReadsBackTheSame(Printer printer) {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      int cols = 1 + random.nextInt(12);
      List<String> rows = Boards.random(random, "...OUDLR", 2 + random.nextInt(11), cols);
      String text = printer.print(rows, cols);
      assertThat(Reading.of("maze", text))
          .as(text)
          .isEqualTo(new Reading(List.of(String.join("/", rows)), ""));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aWrongOrMissingCellIsRefused(Printer printer) {
    Random random = new Random(2);
    for (int round = 0; round < 600; round++) {
      int cols = 3 + random.nextInt(4);
      List<String> rows = Boards.random(random, "...OUDLR", 3 + random.nextInt(3), cols);
      int row = random.nextInt(rows.size());
      int col = random.nextInt(cols);
      String typo = List.of("", "0", "X", "?", "W").get(random.nextInt(5));
      rows.set(row, rows.get(row).substring(0, col) + typo + rows.get(row).substring(col + 1));
      String text = printer.print(rows, cols);
      assertThat(Reading.of("maze", text).puzzles()).as(text).isEmpty();
    }
  }
}
