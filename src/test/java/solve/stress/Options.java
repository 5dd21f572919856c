package solve.stress;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import solve.Puzzles;
import solve.output.Format;
import solve.stress.language.TestAs;
import solve.stress.process.Limits;

/** The options of a plain {@code solve stress maze}. */
public final class Options {
  private Options() {}

  public static StressOptions forMaze() {
    return forMaze(Optional.empty());
  }

  public static StressOptions forMaze(Optional<TestAs> as) {
    return new StressOptions(
        List.of(Puzzles.MAZE),
        Optional.of(Puzzles.MAZE),
        1,
        Optional.empty(),
        Optional.empty(),
        new Limits(Duration.ofSeconds(1), 100),
        Optional.empty(),
        as,
        Format.ROWS,
        game -> List.of(),
        true,
        false,
        false,
        Optional.empty(),
        List.of());
  }
}
