package solve.practice.run;

import java.util.List;
import java.util.function.Function;
import solve.practice.Failure;
import solve.practice.Solution;

/** Runs a crash once more in a build that can name its line. */
final class Examination {
  private Examination() {}

  static Failure of(Failure failure, Build build, Function<Build, Solution> solution) {
    if (failure.kind() != Failure.Kind.CRASH) {
      return failure;
    }
    return build
        .watched()
        .flatMap(watched -> solution.apply(watched).attempt(List.of(failure.puzzle())).failure())
        .filter(again -> again.kind() == Failure.Kind.CRASH && again.reasons().size() > 1)
        .orElse(failure);
  }
}
