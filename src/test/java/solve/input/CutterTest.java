package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When each answer comes, as a text is typed. */
class CutterTest {
  /** A ^ ends a line. For each puzzle: how many lines had come, or "end" if the text had ended. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          maze         | 3 end   | 1 2^.O^1 2^O.^
          maze         | 3 end   | 1 2^.O^^1 2^O.^
          maze         | 4 end   | 1^2^[".O"]^1^2^["O."]^
          maze         | 2 3 end | [".O"]^{"data": ["O."]}^[".O"]^
          maze         | 4 end   | Case 1:^1 2^.O^Output: 0^1 2^O.^
          maze         | 2 end   | Input: N = 1, M = 2, data = [".O"]^solution(1, 2, ["O."])^
          maze         | 3 3 end | [{"data": [".O"]},^{"data": ["O."]},^{"data": [".O"]}]^
          maze --batch | 2 5     | .O^^O.^..^^
          maze --batch | 3 5     | .O^o.^^O.^^
          maze --batch | 4 end   | 2 2^.O^..^^O.^
          maze         | end     | .O.^^O..^^
          maze         | 5 end   | 2 2^.O^^O.^1 2^.O^
          maze         | 2 end   | data = [".O", ".."]^data = ["O.", ".."]^
          maze         | 3 end   | data = [".O", ".."]^^data = ["O.", ".."]^
          maze         | end end | a = [".O", ".."]^b = ["O.", ".."]^
          maze         | end end | a = [".O", ".."]^^Next^["O.", ".."]^^
          maze         | end end | int x;^[".O"]^^["O."]^^
          maze         | 2 end end | [".O"]^["O."]^int x;^["O."]^^
          maze         | end end | {"data": [".O"], "start": "RU"}^{"data": ["O."]}^
          maze         | 2 end   | Input: data = [".O"], N = 1, M = 2^[".O"]^
          marble       | end end | [".O"]^num = 4^^["O."]^num = 5^
          marble       | 4 end   | num = 4^[".O"]^num = 5^["O."]^
          marble       | end end | [".O"]^num = 4^["O."]^num = 5^
          marble       | end end | num = 4^ballGame(num, [".O"])^ballGame(num, ["O."])^
          marble       | 3 end   | 4^[".O"]^5^["O."]^
          marble       | 5 end   | 4^[".O"]^num = 5^^["O."]^
          """)
  void aPuzzleIsAnsweredOnceNoLaterLineCanChangeIt(String command, String times, String lines)
      throws IOException {
    Typed typed = new Typed(lines.replace('^', '\n'));
    List<String> seen = new ArrayList<>();
    PuzzleReader.read(
        typed,
        "in",
        Reading.dialect(command.startsWith("marble"), command.endsWith("--batch")),
        puzzle -> seen.add(typed.ended ? "end" : Integer.toString(typed.lines)));
    assertThat(String.join(" ", seen)).isEqualTo(times);
  }

  /** Gives one line at each read. */
  private static final class Typed extends ByteArrayInputStream {
    private int lines;
    private boolean ended;

    Typed(String text) {
      super(text.getBytes(UTF_8));
    }

    @Override
    public synchronized int read(byte[] buffer, int offset, int length) {
      int end = pos;
      while (end < count && buf[end] != '\n') {
        end++;
      }
      lines++;
      ended = pos == count;
      return super.read(buffer, offset, end + 1 - pos);
    }
  }
}
