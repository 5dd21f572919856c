package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import solve.Puzzles;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.stress.process.Failure;
import solve.stress.process.Solution;

/** A solution that does what a script says, in made-up time. */
record ScriptedSolution(
    BiFunction<List<Puzzle>, Puzzle, Reply> script,
    Duration limit,
    int puzzlesPerProcess,
    Optional<Solution> sanitized,
    Optional<Solution> onDefaultStack,
    List<Attempt> attempts)
    implements Solution {
  /** What it does on one puzzle. */
  record Reply(long millis, Optional<Failure.Kind> failure) {}

  /** One process: what it was given, and whether its limit ran out. */
  record Attempt(List<Puzzle> puzzles, Duration limit, boolean ranOut) {}

  static final Duration LIMIT = Duration.ofSeconds(10);
  static final Reply RIGHT = takes(1);
  static final Reply HANGS = takes(Integer.MAX_VALUE);
  static final Reply WRONG = new Reply(1, Optional.of(Failure.Kind.WRONG_ANSWER));
  static final Reply CRASH = new Reply(1, Optional.of(Failure.Kind.CRASH));

  /** Ends the process with no verdict, as a sanitized build does when it runs out of room. */
  static final Reply STOPS = takes(-1);

  static Reply takes(long millis) {
    return new Reply(millis, Optional.empty());
  }

  static ScriptedSolution of(Function<Puzzle, Reply> script) {
    return remembering((earlier, puzzle) -> script.apply(puzzle));
  }

  /** The script also sees the puzzles that the same process had before. */
  static ScriptedSolution remembering(BiFunction<List<Puzzle>, Puzzle, Reply> script) {
    return new ScriptedSolution(
        script, LIMIT, 1000, Optional.empty(), Optional.empty(), new ArrayList<>());
  }

  ScriptedSolution inBatchesOf(int puzzles) {
    return new ScriptedSolution(script, limit, puzzles, sanitized, onDefaultStack, attempts);
  }

  ScriptedSolution withSanitized(Solution build) {
    return new ScriptedSolution(
        script, limit, puzzlesPerProcess, Optional.of(build), onDefaultStack, attempts);
  }

  ScriptedSolution withDefaultStack(Solution usual) {
    return new ScriptedSolution(
        script, limit, puzzlesPerProcess, sanitized, Optional.of(usual), attempts);
  }

  @Override
  public ScriptedSolution within(Duration other) {
    return new ScriptedSolution(
        script, other, puzzlesPerProcess, sanitized, onDefaultStack, attempts);
  }

  @Override
  public Trial attempt(List<Puzzle> puzzles) {
    List<Duration> passed = new ArrayList<>();
    Optional<Failure> failure = Optional.empty();
    for (Puzzle puzzle : puzzles) {
      Reply reply = script.apply(puzzles.subList(0, passed.size()), puzzle);
      List<String> printed = List.of("given " + puzzles.size());
      failure =
          reply.millis > limit.toMillis()
              ? Optional.of(Failure.timeOut(puzzle, limit, printed))
              : reply.failure.map(
                  kind -> new Failure(puzzle, kind, List.of("any"), "", List.of("why"), printed));
      if (failure.isPresent() || reply.equals(STOPS)) {
        break;
      }
      passed.add(Duration.ofMillis(reply.millis));
    }
    attempts.add(new Attempt(puzzles, limit, failure.filter(Failure::isTimeOut).isPresent()));
    return new Trial(passed, failure);
  }

  @Override
  public Failure examine(Failure failure) {
    return failure.followedBy(List.of("examined"));
  }

  long timesTheLimitRanOut() {
    return attempts.stream().filter(each -> each.ranOut && each.limit.equals(limit)).count();
  }

  Findings stress(Puzzle... puzzles) {
    return stress(List.of(puzzles), Optional.of(new SeededRandom(1)));
  }

  Findings stress(List<Puzzle> puzzles, Optional<SeededRandom> random) {
    return new StressTester(Puzzles.gameOf(puzzles.get(0)), this, limit, false, stage -> {})
        .run(puzzles.iterator(), run -> true, random);
  }
}
