package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import solve.generate.Mistake;
import solve.grid.Puzzle;
import solve.judge.Reason;
import solve.stress.process.Failure;
import solve.stress.process.Solution;

/** A solution that needs no process, which is quick enough for many seeds. */
record InProcessSolution(Mistake mistake) implements Solution {
  @Override
  public int puzzlesPerProcess() {
    return 1;
  }

  @Override
  public Solution within(Duration limit) {
    return this;
  }

  /** Also checks that the plate is one that the judge could give. */
  @Override
  public Trial attempt(List<Puzzle> puzzles) {
    Puzzle plate = puzzles.get(0);
    assertThat(plate.num()).isBetween(1L, 1_000_000L);
    List<Reason> reasons = mistake.reasonsOn(plate);
    return reasons.isEmpty()
        ? new Trial(List.of(Duration.ZERO), Optional.empty())
        : new Trial(List.of(), Optional.of(Failure.wrong(plate, "", reasons, List.of())));
  }
}
