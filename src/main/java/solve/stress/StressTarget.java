package solve.stress;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.generate.TestSet;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.judge.Judge;
import solve.stress.language.SolutionBuilder;
import solve.stress.language.SourceFile;
import solve.stress.language.Toolchains;
import solve.stress.process.Executable;
import solve.stress.process.ProcessSolution;
import solve.stress.process.ProcessSolution.Mode;
import solve.stress.process.Workspace;
import solve.support.Host;
import solve.support.SolveException;

/**
 * What is to be tested, and in which game: a source file, or else a command.
 *
 * @param words the file's name, or the command and its arguments
 */
record StressTarget(StressGame game, Optional<SourceFile> source, List<String> words) {
  private static final Size COMMAND_SIZE = new Size(1000, 1000);

  static StressTarget ofCommand(List<String> words, StressOptions options) {
    return new StressTarget(options.games().get(0), Optional.empty(), words);
  }

  static StressTarget ofFile(String name, StressOptions options) {
    if (!SourceFile.hasKnownEnding(name)) {
      throw new SolveException(
          name
              + " does not end in "
              + SourceFile.endings()
              + "; to run a command, write `solve stress marble|maze -- COMMAND`");
    }
    try (InputStream in = new FileInputStream(name)) {
      SourceFile source = new SourceFile(Path.of(name), in.readAllBytes());
      return new StressTarget(gameOf(source, name, options), Optional.of(source), List.of(name));
    } catch (IOException e) {
      throw SolveException.ofFile("read", name, e);
    }
  }

  /** The judge's function tells the game; a whole program must be told. */
  private static StressGame gameOf(SourceFile source, String name, StressOptions options) {
    List<StressGame> possible = options.games();
    List<StressGame> defined =
        possible.stream().filter(each -> source.defines(each.judge().signature())).toList();
    if (defined.size() == 1 || (options.namesGame() && source.readsInput())) {
      return (defined.isEmpty() ? possible : defined).get(0);
    }
    if (!defined.isEmpty() || source.readsInput()) {
      throw new SolveException(
          possible.stream()
              .map(
                  each ->
                      "`"
                          + Host.THIS.commandLine(List.of("solve", "stress", each.name(), name))
                          + "`")
              .collect(Collectors.joining(" or ", "say which puzzle " + name + " solves: ", "")));
    }
    throw source.nothingToRun(
        possible.stream()
            .map(
                each -> "`" + source.declaration(each.judge().signature()) + "` for " + each.name())
            .collect(Collectors.joining(", or ")));
  }

  Size usualSize() {
    return source.isPresent() ? game.generator().judgeSize() : COMMAND_SIZE;
  }

  /** Its words as they stand at the end of a command line. */
  List<String> arguments() {
    boolean plain = source.isPresent();
    return plain ? words : Stream.concat(Stream.of("--"), words.stream()).toList();
  }

  ProcessSolution build(Workspace workspace, Toolchains toolchains, StressOptions options) {
    Judge judge = game.judge();
    if (source.isEmpty()) {
      Executable command = Executable.ofCommand(words);
      return new ProcessSolution(
          workspace,
          judge,
          options.format(),
          command,
          Optional.empty(),
          options.limits(),
          Mode.PLAIN);
    }
    TestSet tests = game.generator().tests(usualSize(), 0);
    List<Puzzle> examples = List.of(tests.get(0), tests.get(1));
    return new SolutionBuilder(
            source.get(),
            workspace,
            toolchains,
            judge,
            examples,
            options.format(),
            options.limits())
        .build();
  }
}
