package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import solve.practice.Exercise;
import solve.practice.Format;
import solve.practice.Solution;
import solve.practice.language.Ladder;
import solve.practice.language.SourceFile;
import solve.practice.run.BuiltSolution;
import solve.practice.run.Program;
import solve.practice.run.Workspace;
import solve.support.Host;
import solve.support.SolveException;

/**
 * What {@code stress} is to test: a source file or a command, and in which game.
 *
 * @param words the file's name, or the command and its arguments
 */
record Subject(Game game, boolean gameIsNamed, Optional<SourceFile> source, List<String> words) {
  static Subject of(Arguments arguments) {
    List<String> all = arguments.positionals();
    boolean named = !all.isEmpty() && Games.names().contains(all.get(0));
    List<String> words = arguments.positionalsFrom(named ? 1 : 0);
    if (words.isEmpty()) {
      throw arguments.error("name a SOURCE_FILE, or a puzzle and then -- COMMAND");
    }
    Optional<Game> game = named ? Optional.of(Games.named(arguments)) : Optional.empty();
    String first = words.get(0);
    if (words.size() > 1
        || arguments.hasEndOfOptions()
        || !SourceFile.hasKnownEnding(first)
        || (named && isScript(first))) {
      if (game.isEmpty()) {
        throw arguments.error(
            "give one file that ends in "
                + SourceFile.endings()
                + "; or for a command, "
                + String.join(" or ", Games.names())
                + " and then -- COMMAND");
      }
      return new Subject(game.get(), named, Optional.empty(), words);
    }
    try (InputStream in = new FileInputStream(first)) {
      SourceFile source = new SourceFile(Path.of(first), in);
      return new Subject(gameOf(source, first, game), named, Optional.of(source), words);
    } catch (IOException e) {
      throw InputFile.failure("read", first, e);
    }
  }

  /** An executable that starts with #! and is named by a path runs as it is. */
  private static boolean isScript(String name) {
    File file = new File(name);
    try (InputStream in = new FileInputStream(file)) {
      return Host.THIS == Host.UNIX
          && name.contains("/")
          && file.canExecute()
          && Arrays.equals(in.readNBytes(2), "#!".getBytes(UTF_8));
    } catch (IOException e) {
      return false;
    }
  }

  /** The judge's function tells the game; a whole program must be told. */
  private static Game gameOf(SourceFile source, String name, Optional<Game> named) {
    List<Game> possible = named.map(List::of).orElse(Games.ALL);
    List<Game> defined =
        possible.stream().filter(game -> source.defines(game.exercise().signature())).toList();
    if (defined.size() == 1 || (named.isPresent() && source.readsInput())) {
      return defined.isEmpty() ? named.get() : defined.get(0);
    }
    if (!defined.isEmpty() || source.readsInput()) {
      throw whichPuzzle(name);
    }
    String wanted =
        possible.stream()
            .map(
                game ->
                    "`" + source.declaration(game.exercise().signature()) + "` for " + game.name())
            .collect(Collectors.joining(", or "));
    throw source.nothingToRun(wanted);
  }

  private static SolveException whichPuzzle(String name) {
    String commands =
        Games.names().stream()
            .map(game -> "`" + Host.THIS.commandLine(List.of("solve", "stress", game, name)) + "`")
            .collect(Collectors.joining(" or "));
    return new SolveException("say which puzzle " + name + " solves: " + commands);
  }

  Solution build(Workspace workspace, Format format, Duration timeout) {
    Exercise exercise = game.exercise();
    if (source.isEmpty()) {
      Program program = new Program(workspace, exercise, format);
      return new BuiltSolution(stack -> Workspace.usersCommand(words), program, timeout);
    }
    Ladder ladder = new Ladder(source.get(), workspace, exercise, format, timeout);
    Solution solution = ladder.climb();
    // A whole program's helper may have the name of the other puzzle's function.
    boolean guessed = !gameIsNamed && solution.puzzlesPerProcess() == 1;
    if (guessed && !ladder.solves(solution, 0)) {
      throw whichPuzzle(words.get(0));
    }
    return solution;
  }
}
