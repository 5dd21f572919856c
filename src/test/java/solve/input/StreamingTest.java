package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;

/** When a puzzle is answered, and texts that are longer than any buffer. */
class StreamingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "maze|1|{\"data\": [\".O\"]}\\n",
        "marble|1|{\"num\": 4, \"plate\": [\".O\"]}\\r\\n",
        "maze|1|solution(1, 2, [\".O\"])\\n",
        "maze|2|[{\"data\": [\".O\"]}, {\"data\": [\"O.\"]},",
        "maze|0|[\".O\"]\\n",
        "maze|1|[\".O\", \"..\"]\\n\\n",
        "maze|0|[\".O\"]\\n\\n",
        "marble|1|4\\n[\".O\"]\\n[]\\n",
        "marble|0|4\\n[\".O\"]\\n5\\n",
        "marble|1|num = 4\\np = [\".O\"]\\n\\nnum = 5\\np = [\"O.\"]\\n",
        "marble|0|num = 4\\np = [\".O\"]\\nnum = 5\\np = [\"O.\"]\\n",
        "marble|1|p = [\".O\"]; num = 4\\np = [\"O.\"]; num = 5\\n",
        "marble|1|num = 4\\n[\".O\"]\\n\\n",
        "marble|1|num = 4\\n\\n[\".O\"]\\nNext\\n",
        "marble|1|[\".O\"]\\nnum = 4\\n\\n",
        "marble|1|(4, [\".O\"])\\n(5, [\"O.\"])\\n",
        "maze|1|show(solution(1, 2, [\".O\"]),\\n",
        "maze|1|1 2\\n.O\\n1 2\\n",
        "marble|1|1 2 4\\n.O\\n\\n",
        "maze --batch|1|.O\\n\\n",
        "maze|0|.O\\n\\nThat is all\\n",
        "maze|0|a = [\".O\"]\\n\\n",
        "maze|1|a = [\".O\"]\\na = [\"O..\"]\\n"
      })
  void answersBeforeItWaitsForMore(String command, int answers, String text) {
    assertThat(answersBeforeTheEnd(command, text.translateEscapes())).isEqualTo(answers);
  }

  @ParameterizedTest
  @CsvSource({"1002, 2, 1001", "12, 1000, 11"})
  void platesWithANumOnEachSideAreNotHeldForEver(int plates, int side, int answers) {
    String plate = "[" + ("\"" + ".".repeat(side) + "\",").repeat(side) + "]\n";
    assertThat(answersBeforeTheEnd("marble", ("num = 4\n" + plate).repeat(plates)))
        .isEqualTo(answers);
  }

  private static int answersBeforeTheEnd(String command, String text) {
    InputStream silent =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new IOException("waits");
          }
        };
    byte[] bytes = text.getBytes(UTF_8);
    InputStream in = new SequenceInputStream(new ByteArrayInputStream(bytes), silent);
    List<FoundPuzzle> found = new ArrayList<>();
    assertThatThrownBy(() -> PuzzleReader.read(in, "in", Reading.options(command), found::add))
        .hasMessage("waits");
    return found.size();
  }

  @Test
  void aPuzzleStartsAtItsFirstRow() throws IOException {
    List<Long> lines = new ArrayList<>();
    String text = "Mine:\n1 3\n+---+\n|..O|\n+---+\np = [\n\".O\"]\nsolution(1, 2, p)\n";
    InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
    PuzzleReader.read(in, "in", Reading.options("maze"), found -> lines.add(found.line()));
    assertThat(lines).containsExactly(4L, 6L);
  }

  @Tag("slow")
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
        "Title\\n|[|limit",
        "|\\0|UTF-8",
        "|..X..\\n|'X'",
        "1000001 2|\\n|limit",
        "N = 40000, M = 40000\\n|\\n|limit",
        "{\"N\": 40000, \"M\": 40000, \"data\": [|~ ~|limit",
        "~| . | O |\\n~|~| .   ~|16 MB",
        "~.O\\n~|~ ~|16 MB"
      })
  void endlessInputIsRefused(String start, String repeated, String reason) {
    String head = start == null ? "" : start.translateEscapes();
    String cycle = repeated.translateEscapes();
    InputStream endless =
        new InputStream() {
          private int next = -head.length();

          @Override
          public int read() {
            int at = next++;
            return at < 0 ? head.charAt(head.length() + at) : cycle.charAt(at % cycle.length());
          }
        };
    assertThat(Reading.of("maze", endless).message()).contains(reason);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void gridsLargerThanTheBuffersReadBackTheSame(boolean list) {
    for (int[] size : new int[][] {{3, 1_000_000}, {70_000, 3}, {1500, 8000}}) {
      List<String> rows = Boards.random(new Random(2), "...OUDLR", size[0], size[1]);
      String text = list ? "[\"" + String.join("\",\"", rows) + "\"]" : String.join("\n", rows);
      Reading reading = Reading.of("maze", text);
      assertThat(reading.message()).isEmpty();
      assertThat(reading.puzzles().equals(List.of(String.join("/", rows)))).isTrue();
    }
  }

  @Test
  void anUnnamedSizeOnTwoLinesIsRefusedAtItsFirstRow() {
    String text = "40000\n40000\n" + ".".repeat(40_000) + "\n";
    assertThat(Reading.of("maze", text).message()).contains("in:3:1:", "limit");
  }

  @Tag("slow")
  @Test
  void aTableLineOverTheLimitIsNeverSkipped() {
    String text = ("| ." + " ".repeat(30)).repeat(600_000) + "|\n1 2\n.O\n";
    assertThat(Reading.of("maze", text))
        .satisfies(reading -> assertThat(reading.puzzles()).isEmpty())
        .satisfies(reading -> assertThat(reading.message()).contains("in:1:1:", "16 MB"));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"3, seems to hold a row", "17, 16 MB"})
  void aLongLineOfWordsIsNeverSkippedUnchecked(int megabytes, String reason) {
    String text = "my maze ".repeat(megabytes << 17) + "RUL\n.O.\n...\n";
    assertThat(Reading.of("maze", text))
        .satisfies(reading -> assertThat(reading.puzzles()).isEmpty())
        .satisfies(reading -> assertThat(reading.message()).contains("in:1:1:", reason));
  }

  @Tag("slow")
  @Test
  void aListMayHaveALongerLine() {
    String text = "data = [\".O\"," + " ".repeat(17 << 20) + "\"..\"]\n";
    assertThat(Reading.of("maze", text)).isEqualTo(new Reading(List.of(".O/.."), ""));
  }

  @Tag("slow")
  @Test
  void emptyLinesUnderARowAreNotKept() throws IOException {
    int[] largestBuffer = {0};
    InputStream in =
        new ByteArrayInputStream((".O" + "\n".repeat(4_000_000)).getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            largestBuffer[0] = Math.max(largestBuffer[0], buffer.length);
            return super.read(buffer, offset, length);
          }
        };
    assertThat(Reading.of("maze", in).puzzles()).containsExactly(".O");
    assertThat(largestBuffer[0]).isLessThan(1 << 20);
  }

  @Tag("slow")
  @Test
  void aLineMayHaveManyAssignments() {
    String text = "n = 1 m = 2 ".repeat(20_000) + "data = [\".O\"]\n";
    assertThat(Reading.of("maze", text)).isEqualTo(new Reading(List.of(".O"), ""));
  }

  @Test
  void aTableMayHaveVeryLongLines() {
    Reading reading = Reading.of("maze", ("| . | r | O ".repeat(6000) + "|\n").repeat(2));
    assertThat(reading.message()).isEmpty();
    String row = ".RO".repeat(6000);
    assertThat(reading.puzzles().equals(List.of(row + "/" + row))).isTrue();
  }

  @Test
  void dataIsFoundAnywhereInALongLine() {
    for (int words = 70; words < 220; words++) {
      String text = "a word ".repeat(words) + "num = 12, plate = [\".O\"] " + "and, ".repeat(4000);
      assertThat(Reading.of("marble", text)).isEqualTo(new Reading(List.of(".O 12"), ""));
    }
  }

  @Test
  void codeIsFoundAnywhereInALongLine() {
    String text = "f(x) " + "a word ".repeat(20_000) + "\n[\".O\"]\n";
    assertThat(Reading.of("maze", text).message()).contains("in:1:1:", "is code");
  }
}
