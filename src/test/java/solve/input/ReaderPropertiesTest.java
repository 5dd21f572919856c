package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.input.text.Dialect;

@Tag("slow")
class ReaderPropertiesTest {
  private static final String REFUSAL = "(?s)in:\\d+:\\d+: .+";

  /** A way to write a grid. The words in capitals stand for its numbers. */
  enum Form {
    PLAIN("NAMED\n", row -> row, "\n", "\n"),
    TITLED("A puzzle of mine:\nNAMED\n```\n", row -> "  " + row, " \r\n", "\r\n```\r\nThat was it"),
    HEADER("HEADER\n", row -> row, "\r", ""),
    DOUBLE_SPACED("NAMED\n\n", row -> row, "\n\n", "\n"),
    SPACED("HEADER\n", row -> cells(row, "", "\u3000"), "\n", "\n"),
    CSV("\uFEFFNAMED\n", row -> cells(row, "", ","), "\r\n", "\r\n"),
    TSV("NAMED\n", row -> cells(row, "", "\t"), "\n", "\n"),
    BOX("LINES\n[", row -> "\"" + row + "\"", ",", "]\n"),
    PAGE("示例 1：\n输入：NAMED，data = [", row -> "“" + row + "”", "，", "]\n输出：[[0,1]]\n"),
    JSON("{\"grid\": [\n", row -> "  \"" + row + "\"", ",\n", "\n], NAMED}"),
    PYTHON("print(solution(ARGUMENTS, [", row -> "list('" + row + "')", ", ", "]) == 10)"),
    CELLS("solution(ARGUMENTS, [\n", row -> "[" + cells(row, "'", ", ") + "]", ",\n", ",\n])"),
    JAVA("f(ARGUMENTS, new char[][]{", row -> "{" + cells(row, "\"", ",") + "}", ",", "});"),
    RUST("f(ARGUMENTS, vec![", row -> "\"" + row + "\".to_string()", ", // a row\n", "]);");

    private final String before;
    private final UnaryOperator<String> row;
    private final String between;
    private final String after;

    Form(String before, UnaryOperator<String> row, String between, String after) {
      this.before = before;
      this.row = row;
      this.between = between;
      this.after = after;
    }

    private static String cells(String row, String quote, String separator) {
      return row.chars()
          .mapToObj(c -> quote + (char) c + quote)
          .collect(Collectors.joining(separator));
    }

    String write(List<String> rows, int cols, boolean marble) {
      String size = rows.size() + " " + cols;
      UnaryOperator<String> numbers =
          text ->
              text.replace("NAMED", marble ? "num = 77" : this == JSON ? "\"id\": 5" : "")
                  .replace("HEADER", marble ? size + " 77" : size)
                  .replace("LINES", marble ? "77" : size.replace(' ', '\n'))
                  .replace("ARGUMENTS", marble ? "77" : size.replace(" ", ", "));
      return numbers.apply(before)
          + rows.stream().map(row).collect(Collectors.joining(between))
          + numbers.apply(after);
    }
  }

  private static String symbols(boolean marble) {
    return marble ? "..OWE" : "...OUDLR";
  }

  @ParameterizedTest
  @EnumSource
  void anyGridReadsBackTheSame(Form form) {
    Random random = new Random(1);
    for (int round = 0; round < 280; round++) {
      boolean marble = random.nextBoolean();
      int cols = Boards.WIDTHS[round % Boards.WIDTHS.length];
      List<String> rows = Boards.random(random, symbols(marble), 1 + random.nextInt(5), cols);
      boolean lowerCase = random.nextInt(4) == 0;
      List<String> typed =
          rows.stream().map(row -> lowerCase ? row.toLowerCase(Locale.ROOT) : row).toList();
      String text = form.write(typed, cols, marble);
      assertThat(
              Reading.of(
                  trickle(text.getBytes(UTF_8), 1 + random.nextInt(80)),
                  Reading.dialect(marble, false)))
          .as(text)
          .isEqualTo(new Reading(List.of(String.join("/", rows) + (marble ? " 77" : "")), ""));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAIN", "HEADER", "BOX"})
  void gridsLargerThanTheBuffersReadBackTheSame(Form form) {
    for (int[] size : new int[][] {{3, 1_000_000}, {70_000, 3}, {1500, 8000}}) {
      List<String> rows = Boards.random(new Random(2), symbols(false), size[0], size[1]);
      Reading reading = Reading.of(form.write(rows, size[1], false), Reading.dialect(false, false));
      assertThat(reading.error()).isEmpty();
      assertThat(reading.puzzles().equals(List.of(String.join("/", rows)))).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aWrongOrMissingCellIsRefused(Form form) {
    Random random = new Random(3);
    String wrong = "!\"#$%&'()*+,-/0123456789:;<=>?@ABXZ[\\]^_`abxz{|}~ \t\u001b…。é洞";
    for (int round = 0; round < 1500; round++) {
      boolean marble = random.nextBoolean();
      int cols = 3 + random.nextInt(4);
      List<String> rows = Boards.random(random, symbols(marble), 3 + random.nextInt(2), cols);
      int row = random.nextInt(rows.size());
      int col = random.nextInt(cols);
      int choice = random.nextInt(wrong.length() + 5);
      String typo = choice < wrong.length() ? wrong.substring(choice, choice + 1) : "";
      rows.set(row, rows.get(row).substring(0, col) + typo + rows.get(row).substring(col + 1));
      String text = form.write(rows, cols, marble);
      Reading reading = Reading.of(text, Reading.dialect(marble, false));
      assertThat(reading.puzzles()).as(text).isEmpty();
      assertThat(reading.error()).as(text).matches(REFUSAL);
    }
  }

  @Test
  void noiseNeverBreaksTheReaderAndReadsAlikeFromAPipe() {
    Random random = new Random(4);
    List<String> pieces =
        List.of(
            "[",
            "]",
            "(",
            ")",
            "{",
            "}",
            "\"",
            "'",
            "`",
            ",",
            ", ",
            "\n",
            "\n",
            "\r",
            " ",
            "..O",
            ".",
            "O",
            "R",
            "\"..O\"",
            "'.'",
            "[\"..\",\".O\"]",
            "3",
            "2 3",
            "0",
            "num = ",
            "N=",
            ":",
            "=",
            "#",
            "//",
            "/*",
            "*/",
            "\\",
            "```",
            "x",
            "Door",
            "…",
            "😀",
            "+",
            "99999999999999999999",
            ";",
            "plate");
    for (int round = 0; round < 8000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(16), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
      byte[] bytes = text.toString().getBytes(UTF_8);
      if (round % 10 == 0) {
        random.nextBytes(bytes);
      }
      Dialect dialect = Reading.dialect(random.nextBoolean(), random.nextBoolean());
      Reading reading = Reading.of(new ByteArrayInputStream(bytes), dialect);
      assertThat(Reading.of(trickle(bytes, 1), dialect))
          .as("%s in pieces", text)
          .isEqualTo(reading);
      if (reading.puzzles().isEmpty() || !reading.error().isEmpty()) {
        assertThat(reading.error()).as(text.toString()).matches(REFUSAL);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "|.....\\n|limit",
        "|.|limit",
        "|~. ~|limit",
        "[\"|.|limit",
        "[|\"..\",|limit",
        "[|'.',|limit",
        "|[|limit",
        "|\\0|UTF-8",
        "|..X..\\n|'X'",
        "1000001 2|\\n|limit"
      })
  void endlessInputIsRefused(String start, String repeated, String reason) {
    InputStream in = endless(start == null ? "" : start, repeated.translateEscapes());
    assertThat(Reading.of(in, Reading.dialect(false, false)).error()).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2\n.O\n",
        "[\".O\",\"..\"]\n",
        "{\"data\":[\".O\"]}",
        "1\n2\n[\".O\"]\n",
        "x = 1; g = [\".O\",\"..\"];\n"
      })
  void answersKeepComingFromAnEndlessStream(String puzzle) {
    List<FoundPuzzle> seen = new ArrayList<>();
    assertThatThrownBy(
            () ->
                PuzzleReader.read(
                    endless("", puzzle),
                    "in",
                    Reading.dialect(false, false),
                    found -> {
                      seen.add(found);
                      if (seen.size() == 1000) {
                        throw new CancellationException();
                      }
                    }))
        .isInstanceOf(CancellationException.class);
  }

  /** A stream that gives a few bytes at a time, as a pipe may. */
  private static InputStream trickle(byte[] bytes, int most) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(most, length));
      }
    };
  }

  private static InputStream endless(String start, String repeated) {
    return new InputStream() {
      private int next = -start.length();

      @Override
      public int read() {
        int at = next++;
        return at < 0 ? start.charAt(start.length() + at) : repeated.charAt(at % repeated.length());
      }
    };
  }
}
