package solve.stress;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.stress.Findings.Counterexample;
import solve.stress.Findings.Counterexample.Diagnosis;
import solve.stress.process.Failure;
import solve.stress.process.Solution;
import solve.stress.process.Solution.Trial;
import solve.support.Wording;

/**
 * Turns a failed run into a counter-example: finds what it takes to repeat it, and shrinks that.
 */
record FailureReducer(StressGame game, OverLimitShrinker overLimit, Consumer<String> progress) {
  private static final int MOST_SUSPECTS = 12;

  /**
   * Runs the puzzle again in a new process. If it passes there, the earlier puzzles are to blame.
   */
  Counterexample reduce(FailedRun failed, Optional<SeededRandom> random) {
    Puzzle puzzle = failed.failure().puzzle();
    Solution build = failed.build();
    Solution quick = failed.failure().isTimeOut() ? overLimit.withShortTimeout(puzzle) : build;
    Optional<Failure> again =
        build.puzzlesPerProcess() == 1
            ? Optional.of(failed.failure())
            : failureOf(quick, List.of(), puzzle);
    if (again.isPresent()) {
      return again.get().isOverLimit()
          ? overLimit.explain(
              failed.failure().isOverLimit() ? failed.failure() : again.get(),
              again.get().printed(),
              random.isPresent())
          : shrink(build, List.of(), again.get(), random);
    }
    if (failed.failure().kind() == Failure.Kind.OUT_OF_MEMORY && !failed.earlier().isEmpty()) {
      String remark = "this puzzle fits in a new process; is memory kept between calls?";
      return Counterexample.asFound(failed.failure().ledBy(remark), Diagnosis.KEEPS_STATE);
    }
    List<Puzzle> after =
        culprits(failed.earlier(), fewer -> failureOf(quick, fewer, puzzle).isPresent());
    again = after.isEmpty() ? Optional.empty() : failureOf(build, after, puzzle);
    if (again.isEmpty()) {
      String remark =
          "it did not fail when run again; does it depend on chance, timing or memory that was never set?";
      return Counterexample.asFound(failed.failure().ledBy(remark), Diagnosis.NONE);
    }
    // Each step of shrinking a time-out here would wait for the full limit.
    return shrink(build, after, again.get(), again.get().isOverLimit() ? Optional.empty() : random);
  }

  private Counterexample shrink(
      Solution build, List<Puzzle> after, Failure first, Optional<SeededRandom> random) {
    Shrinker shrinker =
        new Shrinker(
            game.generator(),
            smaller -> failureOnlyAfter(build, after, smaller),
            first,
            Shrinker.MOST_TIME);
    Failure failure =
        random.filter(any -> !first.needsLargeBoard()).map(shrinker::shrink).orElse(first);
    String remark =
        "this is right in a new process, and fails after %s; is state left over between calls?";
    failure =
        after.isEmpty()
            ? build.examine(failure)
            : failure.ledBy(remark.formatted(Wording.count(after.size(), "earlier puzzle")));
    Diagnosis diagnosis = after.isEmpty() ? Diagnosis.NONE : Diagnosis.KEEPS_STATE;
    return new Counterexample(failure, first.puzzle().size(), after, shrinker.isSpent(), diagnosis);
  }

  /** The fewest earlier puzzles after which the failure still comes, found by delta debugging. */
  private static List<Puzzle> culprits(List<Puzzle> earlier, Predicate<List<Puzzle>> failsAfter) {
    List<Puzzle> all = earlier;
    for (int span = all.size() / 2; span > 0; span = Math.min(span, all.size()) / 2) {
      int from = 0;
      while (from < Math.min(all.size(), span * MOST_SUSPECTS)) {
        List<Puzzle> fewer = new ArrayList<>(all);
        fewer.subList(from, Math.min(all.size(), from + span)).clear();
        if (!fewer.isEmpty() && failsAfter.test(fewer)) {
          all = fewer;
        } else {
          from += span;
        }
      }
    }
    return all;
  }

  private Optional<Failure> failureOnlyAfter(Solution build, List<Puzzle> before, Puzzle puzzle) {
    return failureOf(build, before, puzzle)
        .filter(failure -> before.isEmpty() || failureOf(build, List.of(), puzzle).isEmpty());
  }

  private Optional<Failure> failureOf(Solution build, List<Puzzle> before, Puzzle puzzle) {
    progress.accept("failed; trying " + puzzle.size());
    Trial trial = build.attempt(Stream.concat(before.stream(), Stream.of(puzzle)).toList());
    return trial.failure().filter(failure -> trial.answerTimes().size() == before.size());
  }
}
