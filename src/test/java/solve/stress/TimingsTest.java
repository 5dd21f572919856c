package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.grid.Size;
import solve.stress.Timings.Timing;

class TimingsTest {
  /** From pairs of cells and microseconds, such as "100:5 200:20". */
  private static List<Timing> timings(String pairs) {
    return Stream.of(pairs.split(" ", -1))
        .map(pair -> pair.split(":", -1))
        .map(
            pair ->
                new Timing(
                    new Size(1, Integer.parseInt(pair[0])),
                    Duration.ofNanos(1000 * Long.parseLong(pair[1]))))
        .toList();
  }

  @Test
  void growthHasTheSlowestOfEachRangeSmallestFirst() {
    Timings passed = new Timings();
    timings("1000000:9 10:5 10:7 10:6 3:1 11:2 100:1 5000:4")
        .forEach(each -> passed.add(each.size(), each.time()));
    assertThat(passed.growth()).isEqualTo(timings("10:7 11:2 5000:4 1000000:9"));
  }

  @ParameterizedTest
  @CsvSource({
    "100:1000 200:4000 400:16000, true",
    "1:900 100:1000 1000:120000 10000:9000000, true",
    "100:1000 200:4000, false",
    "100:1000 200:2000 400:8000, false",
    "100:1000 200:4000 400:32000, false",
    "100:999 200:3996 400:15984, false",
    "100:1000 150:2250 300:9000, false"
  })
  void aRateIsNamedOnlyWhereTwoMeasurableStepsShowIt(String pairs, boolean square) {
    assertThat(Timings.growsAsSquare(timings(pairs))).isEqualTo(square);
  }

  @ParameterizedTest
  @CsvSource({
    "4:10 32:232000, true",
    "100:10000 150:50000, true",
    "100:10000 149:50000, false",
    "100:10000 150:49999, false",
    "100:10000 1000:3000000, false",
    "100:10000 1000:3300000, true",
    "1:1 10:300000, false"
  })
  void aClearStepAboveTheSquareIsNamed(String pairs, boolean faster) {
    assertThat(Timings.outgrowsSquare(timings(pairs))).isEqualTo(faster);
  }

  @Test
  void aRowThatIsQuickerThanASmallerOneIsLeftOut() {
    Timings passed = new Timings();
    timings("2:1000 32:232000 100:5000").forEach(each -> passed.add(each.size(), each.time()));
    assertThat(passed.growth()).isEqualTo(timings("2:1000 32:232000"));
  }
}
