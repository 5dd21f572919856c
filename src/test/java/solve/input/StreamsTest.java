package solve.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Texts that are long enough to be cut at their real size. */
@Tag("slow")
class StreamsTest {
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

  @Test
  void megabytesWithNoGridAreCutToo() {
    String filler = "log(1, 2, 3);\n".repeat(80_000);
    String text = "num = 4\nplate = [\"..\", \".O\"]\n" + filler + "plate.append(\"..\")\n";
    Reading reading = Reading.of(text, Reading.dialect(true, false));
    assertThat(reading.puzzles()).containsExactly("../.O 4");
    assertThat(reading.error()).contains("in:80003:1:", "too far above");
  }
}
