package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When answers come, and that cutting a long text into passages changes none. */
@Tag("slow")
class StreamsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2\n.O\n",
        "1\n2\n[\".O\"]\n",
        "{\"data\": [\".\", \"O\"]}\n",
        "Case 1:\n1 2\n.O\nOutput: 0\n",
        "Input: N = 1, M = 2, data = [\".O\"]\n",
        "print(solution(1, 2, [\".O\"]))\n",
        "data = [\".O\", \"..\"]\n"
      })
  void aSimplePuzzleIsAnsweredBeforeTheOneAfterNextIsRead(String puzzle) throws IOException {
    List<FoundPuzzle> found = new ArrayList<>();
    List<Integer> answeredAtEachRead = new ArrayList<>();
    byte[] bytes = puzzle.getBytes(UTF_8);
    InputStream typed =
        new ByteArrayInputStream(puzzle.repeat(4).getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            answeredAtEachRead.add(found.size());
            return super.read(buffer, offset, bytes.length);
          }
        };
    PuzzleReader.read(typed, "in", Reading.dialect(false, false), found::add);
    assertThat(found).hasSize(4);
    assertThat(answeredAtEachRead.get(3)).isGreaterThanOrEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plate = [\"..\", \".O\"]\nnum = #\n",
        "num = 0\nplate = [\"..\", \".O\"]\nprint(ballGame(#, plate))\n"
      })
  void aTextOfSeveralMegabytesKeepsEachPlateWithItsNum(String puzzle) {
    List<Integer> nums = IntStream.range(1, 30_000).boxed().toList();
    String text =
        nums.stream().map(num -> puzzle.replace("#", "" + num)).collect(Collectors.joining());
    Reading reading = Reading.of(text, Reading.dialect(true, false));
    assertThat(reading.error()).isEmpty();
    assertThat(reading.puzzles().equals(nums.stream().map(num -> "../.O " + num).toList()))
        .isTrue();
  }
}
