package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShortTraceTest {
  @Test
  void aTraceOfFiveLinesLosesOnlyItsFiller() {
    List<String> reasons =
        List.of(
            "  Traceback (most recent call last):",
            "    File \"a.py\", line 2, in solution",
            "      return mean([])",
            "             ^^^^^^^^",
            "    File \"statistics.py\", line 9, in mean",
            "      raise StatisticsError",
            "  StatisticsError");
    assertThat(ShortTrace.of(reasons, "a.py"))
        .containsExactly(
            reasons.get(1), reasons.get(2), reasons.get(4), reasons.get(5), reasons.get(6));
  }

  @Test
  void aTraceOfJavaKeepsItsExceptionAndTheFirstFramesOfTheFile() {
    List<String> reasons =
        List.of(
            "it exited with code 1",
            "  java.util.NoSuchElementException",
            "    at java.util.ArrayDeque.removeFirst(ArrayDeque.java:362)",
            "    at java.util.ArrayDeque.remove(ArrayDeque.java:523)",
            "    at Main.step(Main.java:9)",
            "    at Main.walk(Main.java:7)",
            "    at Main.search(Main.java:5)",
            "    at Main.solution(Main.java:3)");
    assertThat(ShortTrace.of(reasons, "Main.java")).isEqualTo(reasons.subList(0, 7));
  }

  @Test
  void aTraceOfPythonKeepsItsLastFramesAndTheWholeError() {
    List<String> reasons =
        List.of(
            "    File \"a.py\", line 6, in solution",
            "      return search(data)",
            "    File \"a.py\", line 4, in search",
            "      return step(data)",
            "    File \"a.py\", line 2, in step",
            "      raise ValueError(board)",
            "  ValueError: ..",
            "  .O");
    assertThat(ShortTrace.of(reasons, "a.py")).isEqualTo(reasons.subList(2, 8));
  }
}
