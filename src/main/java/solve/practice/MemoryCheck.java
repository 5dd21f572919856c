package solve.practice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.grid.Wording;
import solve.practice.Solution.Trial;

/** Puts the puzzles once more to the build that finds bad memory accesses, if there is one. */
final class MemoryCheck {
  /** That build may be this many times slower than the plain one. */
  private static final int SLOWDOWN = 10;

  /** It may stop with no verdict, for want of time or room. After so many stops it is let be. */
  private static final int MOST_STOPS = 10;

  private final Optional<Solution> checked;
  private final Duration quickEnough;

  /** How often the build has stopped with no verdict. */
  private int stops;

  /** How many puzzles it has not finished, or was spared. */
  private int unchecked;

  MemoryCheck(Solution solution, Duration limit) {
    checked = solution.checked();
    quickEnough = limit.dividedBy(SLOWDOWN);
  }

  /** Among the puzzles of a batch that the plain build got through in its {@code trial}. */
  Optional<Fault> firstFault(List<Puzzle> batch, Trial trial) {
    return checked.flatMap(build -> firstFault(build, affordable(batch, trial)));
  }

  private List<Puzzle> affordable(List<Puzzle> batch, Trial trial) {
    List<Puzzle> puzzles = new ArrayList<>();
    for (int i = 0; i < trial.passed().size(); i++) {
      if (trial.passed().get(i).compareTo(quickEnough) > 0) {
        unchecked++;
      } else {
        puzzles.add(batch.get(i));
      }
    }
    trial
        .failure()
        .filter(failure -> !failure.isTimeOut())
        .map(Failure::puzzle)
        .ifPresent(puzzles::add);
    return puzzles;
  }

  private Optional<Fault> firstFault(Solution build, List<Puzzle> puzzles) {
    List<Puzzle> rest = puzzles;
    while (!rest.isEmpty() && stops < MOST_STOPS) {
      Trial trial = build.attempt(rest);
      if (trial.failure().isPresent() || trial.passed().size() == rest.size()) {
        return Fault.of(build, rest, trial);
      }
      stops++;
      unchecked++;
      rest = rest.subList(trial.passed().size() + 1, rest.size());
    }
    unchecked += rest.size();
    return Optional.empty();
  }

  Optional<Note> note() {
    String text =
        Wording.count(unchecked, "puzzle")
            + " could not be run in the slower build that finds bad memory accesses";
    return unchecked == 0 ? Optional.empty() : Optional.of(new Note(Note.Kind.UNCHECKED, text));
  }
}
