package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.stress.process.Failure;
import solve.stress.process.Note;
import solve.stress.process.Solution;

/** Tells whether a right solution also keeps within a judge's time and stack. */
final class JudgeLimitCheck {
  private record Deep(Puzzle puzzle, long depth) {}

  private static final Duration JUDGE_TIME = Duration.ofSeconds(2);

  /** Several boards are tried, since the deepest one depends on how a solution searches. */
  private static final int MOST_DEEP = 4;

  private final Judge judge;
  private final Solution solution;

  /** The deepest puzzles that passed, deepest first; at most {@link #MOST_DEEP}. */
  private final List<Deep> deepest = new ArrayList<>();

  /** The slowest puzzle that passed, if it took longer than a judge allows. */
  private Optional<Puzzle> slowest = Optional.empty();

  /** The time of the slowest puzzle. It starts at the judge's limit. */
  private Duration longest = JUDGE_TIME;

  JudgeLimitCheck(Judge judge, Solution solution) {
    this.judge = judge;
    this.solution = solution;
  }

  void add(Puzzle passed, Duration time) {
    if (time.compareTo(longest) > 0) {
      slowest = Optional.of(passed);
      longest = time;
    }
    deepest.add(new Deep(passed, judge.depth(passed)));
    deepest.sort(Comparator.comparingLong(Deep::depth).reversed());
    if (deepest.size() > MOST_DEEP) {
      deepest.remove(MOST_DEEP);
    }
  }

  Optional<Note> slowNote() {
    return slowest.map(
        puzzle -> {
          String time =
              "one puzzle took %s ms of wall-clock time, and a judge may allow only %s; "
                  .formatted(longest.toMillis(), JUDGE_TIME.toMillis());
          SlownessCause hardness = SlownessCause.of(judge, solution, puzzle, longest);
          return new Note(Note.Kind.SLOW, time + String.join("; ", hardness.lines()));
        });
  }

  Optional<Note> stackNote() {
    List<Puzzle> all = deepest.stream().map(Deep::puzzle).toList();
    Stream<List<Puzzle>> batches =
        solution.puzzlesPerProcess() < all.size() ? all.stream().map(List::of) : Stream.of(all);
    return batches.map(this::stackNote).flatMap(Optional::stream).findFirst();
  }

  private Optional<Note> stackNote(List<Puzzle> batch) {
    Optional<Failure> failure =
        solution.onDefaultStack().flatMap(usual -> usual.attempt(batch).failure());
    if (failure.isEmpty()) {
      return Optional.empty();
    }
    // The batch is also run with the large stack, so that the stack is all that differs.
    Optional<Failure> control =
        failure.get().isOverLimit() ? failure : solution.attempt(batch).failure();
    if (control.isEmpty()) {
      String text =
          "it passed with a large stack, but fails with its language's default one, which may be all that a judge gives; ";
      return Optional.of(new Note(Note.Kind.STACK, text + judge.describe(failure.get().puzzle())));
    }
    return control
        .filter(Failure::isOverLimit)
        .map(
            over ->
                new Note(
                    Note.Kind.UNCHECKED,
                    "whether the default stack is enough is not known, as that check ended in: "
                        + over.kind().words()));
  }
}
