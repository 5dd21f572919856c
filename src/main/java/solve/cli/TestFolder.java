package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.output.Printer;
import solve.practice.Format;
import solve.practice.TestSet;
import solve.support.SolveException;

/**
 * The folder that {@code generate --tests} fills with a judge's pairs of files, and that {@code
 * stress --input} reads.
 */
final class TestFolder {
  private TestFolder() {}

  /** The input files of a folder, in order; any other name stands for itself. */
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

  static void write(String name, TestSet tests, Format format, Game.Solver solver) {
    File folder = new File(name);
    String[] present = folder.list();
    if (folder.exists() ? present == null || present.length > 0 : !folder.mkdirs()) {
      throw new SolveException(
          "cannot write tests to "
              + name
              + ": "
              + (folder.exists()
                  ? "it must be a new or an empty folder"
                  : "the folder cannot be made"));
    }
    for (int test = 0; test < tests.size(); test++) {
      Puzzle puzzle = tests.get(test);
      String stem = new File(folder, String.format(Locale.ROOT, "%02d", test + 1)).getPath();
      String answer = Printer.text(solver.solve(puzzle)::answer);
      new OutputFile(stem + ".in", List.of()).write(out -> format.write(puzzle, out));
      new OutputFile(stem + ".out", List.of()).write(out -> out.write(answer.getBytes(UTF_8)));
    }
  }
}
