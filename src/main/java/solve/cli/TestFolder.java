package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import solve.generate.TestSet;
import solve.grid.Puzzle;
import solve.input.FoundPuzzle;
import solve.output.Format;
import solve.output.OutputFile;
import solve.output.Printer;
import solve.support.SolveException;

/**
 * The folder that {@code generate --tests} fills with a judge's pairs of files, and that {@code
 * stress --input} reads.
 */
final class TestFolder {
  private TestFolder() {}

  /** The .in files of a folder, sorted. A name that is not a folder is returned as it is. */
  static List<String> inputs(String name) {
    if (name.equals(InputFile.STANDARD) || !new File(name).isDirectory()) {
      return List.of(name);
    }
    File[] files =
        new File(name).listFiles(file -> file.isFile() && file.getName().endsWith(".in"));
    if (files == null || files.length == 0) {
      throw new SolveException("found no .in file in the folder " + name);
    }
    return Stream.of(files).map(File::getPath).sorted().toList();
  }

  /** The .out file that belongs to an .in file. Any other name stays as it is. */
  static String answersFor(String input) {
    return input.replaceFirst("\\.in$", ".out");
  }

  /** The puzzles of some files. A wrong .out file is an error, since a judge would use it. */
  static List<FoundPuzzle> read(List<String> files, Game game, Long num, Console user) {
    // Reading flushes standard output, which another thread may be writing to.
    Console console =
        new Console(user.in(), OutputStream.nullOutputStream(), user.errors(), user.terminal());
    List<FoundPuzzle> all = new ArrayList<>();
    for (String file : files) {
      int from = all.size();
      Inputs.of(game, num, file, console).forEach(all::add);
      String answers = answersFor(file);
      if (!answers.equals(file) && new File(answers).isFile()) {
        List<Puzzle> puzzles = all.stream().skip(from).map(FoundPuzzle::puzzle).toList();
        new AnswerChecker(game.judge(), console).requireRight(puzzles, answers);
      }
    }
    return all;
  }

  static void write(String name, TestSet tests, Format format, Game game) {
    OutputFile.makeEmptyFolder(name, "tests");
    AtomicInteger number = new AtomicInteger();
    tests
        .distinct()
        .forEach(
            puzzle -> {
              String stem =
                  new File(name, String.format(Locale.ROOT, "%02d", number.incrementAndGet()))
                      .getPath();
              String answer = Printer.text(game.solve(puzzle)::answer);
              new OutputFile(stem + ".in", List.of()).write(out -> format.write(puzzle, out));
              new OutputFile(stem + ".out", List.of())
                  .write(out -> out.write(answer.getBytes(UTF_8)));
            });
  }
}
