package solve.stress;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.judge.Signature;
import solve.output.Format;
import solve.output.OutputFile;
import solve.stress.language.SourceFile;
import solve.stress.language.TestAs;
import solve.stress.process.Limits;
import solve.stress.process.Sandbox;
import solve.support.Host;
import solve.support.SolveException;

/**
 * What a run of {@code stress} was asked for.
 *
 * @param games all the games
 * @param namedGame the game that the command names, if any
 * @param sandbox what confines a source file; without one, it has the user's rights
 * @param inputs gives the puzzles to try in place of generated ones, or none
 * @param typed the options that repeat the run, without the seed
 */
public record StressOptions(
    List<StressGame> games,
    Optional<StressGame> namedGame,
    long seed,
    Optional<Integer> runs,
    Optional<Size> largest,
    Limits limits,
    Optional<Sandbox> sandbox,
    Optional<TestAs> as,
    Format format,
    Function<StressGame, List<FoundPuzzle>> inputs,
    boolean shrink,
    boolean keepGoing,
    boolean json,
    Optional<OutputFile> save,
    List<String> typed) {
  public static final int PROGRAM_RUNS = 150;
  public static final int FUNCTION_RUNS = 3000;

  public boolean asks(TestAs tested) {
    return as.equals(Optional.of(tested));
  }

  /** The game that was named, or else all of them. */
  private List<StressGame> candidates() {
    return namedGame.map(List::of).orElse(games);
  }

  /** The functions that a solution may have. */
  public List<Signature> signatures() {
    return candidates().stream().map(game -> game.judge().signature()).toList();
  }

  /** The judge's function tells the game. For a whole program, the command must name it. */
  StressGame gameOf(SourceFile source) {
    List<StressGame> defined =
        candidates().stream()
            .filter(game -> source.namesFunction(game.judge().signature()))
            .toList();
    if (defined.size() == 1) {
      return defined.get(0);
    }
    if (defined.isEmpty() && !mayBeProgram(source)) {
      refuseOtherGame(source);
      throw source.nothingToRun(
          forEachGame(
              game -> "`" + source.declaration(game.judge().signature()) + "` for " + game.name()));
    }
    if (namedGame.isPresent()) {
      return namedGame.get();
    }
    String commands = forEachGame(game -> command(game, source));
    throw new SolveException("say which puzzle " + source.path() + " solves: " + commands);
  }

  private boolean mayBeProgram(SourceFile source) {
    return as.isPresent() ? asks(TestAs.PROGRAM) : source.readsInput();
  }

  private void refuseOtherGame(SourceFile source) {
    for (StressGame other : games) {
      if (source.namesFunction(other.judge().signature())) {
        throw new SolveException(
            "%s has the function for %s, not for %s; run %s"
                .formatted(
                    source.path(),
                    other.name(),
                    namedGame.orElseThrow().name(),
                    command(other, source)));
      }
    }
  }

  private static String command(StressGame game, SourceFile source) {
    return "`solve stress " + Host.THIS.commandLine(List.of(game.name(), source.path())) + "`";
  }

  private String forEachGame(Function<StressGame, String> words) {
    return candidates().stream().map(words).collect(Collectors.joining(", or "));
  }

  /** The command that repeats the run on a target, which is a file or a command. */
  public String repeat(Optional<StressGame> game, List<String> target) {
    List<String> name = game.stream().map(StressGame::name).toList();
    return Host.THIS.commandLine(
        Stream.of(List.of("solve", "stress"), name, typed, List.of("--seed", "" + seed), target)
            .flatMap(List::stream)
            .toList());
  }
}
