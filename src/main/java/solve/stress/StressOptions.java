package solve.stress;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.output.Format;
import solve.output.OutputFile;
import solve.stress.language.SourceFile;
import solve.stress.process.Limits;
import solve.stress.process.Sandbox;
import solve.support.Host;
import solve.support.SolveException;

/**
 * What a run of {@code stress} was asked for.
 *
 * @param games the game that was named, or else all of them
 * @param sandbox what confines a source file; without one, it has the user's rights
 * @param inputs gives the puzzles to try in place of generated ones, or none
 * @param typed the options that a command must have to repeat the run, but for the seed
 */
public record StressOptions(
    List<StressGame> games,
    long seed,
    Optional<Integer> runs,
    Optional<Size> largest,
    Limits limits,
    Optional<Sandbox> sandbox,
    Format format,
    Function<StressGame, List<FoundPuzzle>> inputs,
    boolean shrink,
    boolean keepGoing,
    boolean json,
    Optional<String> reports,
    Optional<OutputFile> save,
    List<String> typed) {
  public static final int PROGRAM_RUNS = 150;
  public static final int FUNCTION_RUNS = 3000;

  boolean namesGame() {
    return games.size() == 1;
  }

  /** The judge's function tells the game; a whole program must be told. */
  StressGame gameOf(SourceFile source, String name) {
    List<StressGame> defined =
        games.stream().filter(game -> source.defines(game.judge().signature())).toList();
    if (defined.size() == 1 || (namesGame() && source.readsInput())) {
      return (defined.isEmpty() ? games : defined).get(0);
    }
    if (defined.isEmpty() && !source.readsInput()) {
      throw source.nothingToRun(
          forEachGame(
              game -> "`" + source.declaration(game.judge().signature()) + "` for " + game.name()));
    }
    String commands =
        forEachGame(
            game -> "`solve stress " + Host.THIS.commandLine(List.of(game.name(), name)) + "`");
    throw new SolveException("say which puzzle " + name + " solves: " + commands);
  }

  private String forEachGame(Function<StressGame, String> words) {
    return games.stream().map(words).collect(Collectors.joining(", or "));
  }

  /** The command that repeats the run, on a game or none, with these words last. */
  String repeat(List<String> game, List<String> target) {
    return Host.THIS.commandLine(
        Stream.of(List.of("solve", "stress"), game, typed, List.of("--seed", "" + seed), target)
            .flatMap(List::stream)
            .toList());
  }
}
