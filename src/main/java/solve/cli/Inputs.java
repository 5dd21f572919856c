package solve.cli;

import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import solve.grid.SolveException;
import solve.grid.Wording;
import solve.input.FoundPuzzle;
import solve.input.PuzzleReader;
import solve.input.text.Dialect;

/** Opens the files that a command names, where "-" is standard input. */
final class Inputs {
  static final String STANDARD_INPUT = "-";

  private Inputs() {}

  static void readPuzzles(
      List<String> files, Dialect dialect, Console console, Consumer<FoundPuzzle> sink) {
    for (String file : files) {
      try (InputStream in = open(file, console)) {
        PuzzleReader.read(
            in, name(file), dialect, console.terminal().err() ? noting(sink, console) : sink);
      } catch (IOException e) {
        throw failure("read", name(file), e);
      }
    }
  }

  /** Says on the terminal what was picked out of code or prose, since that is never certain. */
  private static Consumer<FoundPuzzle> noting(Consumer<FoundPuzzle> sink, Console console) {
    return found -> {
      if (found.amongText()) {
        console.out().flush();
        console.err(Wording.escaped(found.summary()) + "\n");
      }
      sink.accept(found);
    };
  }

  /** The only puzzle in the files; {@code what} names the feature that takes no more. */
  static FoundPuzzle readPuzzle(List<String> files, Dialect dialect, Console console, String what) {
    List<FoundPuzzle> found = new ArrayList<>();
    readPuzzles(
        files,
        dialect,
        console,
        puzzle -> {
          if (!found.isEmpty()) {
            throw new SolveException(
                puzzle.source()
                    + ":"
                    + puzzle.line()
                    + ":1: found a second puzzle, but "
                    + what
                    + " takes one; give it one puzzle at a time");
          }
          found.add(puzzle);
        });
    return found.get(0);
  }

  static String name(String file) {
    return file.equals(STANDARD_INPUT) ? "stdin" : file;
  }

  static InputStream open(String file, Console console) throws IOException {
    boolean standard = file.equals(STANDARD_INPUT);
    if (standard && console.terminal().in()) {
      console.complain("waiting for input; paste it, then press Ctrl-D on a new line");
    }
    // Not Files.newInputStream: on Java 17 that fails on the pipe behind <(...).
    return new FilterInputStream(standard ? console.in() : new FileInputStream(file)) {
      /** Answers are buffered, but never held while we wait for input. */
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        console.out().flush();
        return in.read(buffer, offset, length);
      }

      @Override
      public void close() throws IOException {
        if (!standard) {
          in.close();
        }
      }
    };
  }

  /** Java puts the system's reason in brackets after the path. */
  static SolveException failure(String verb, String file, IOException e) {
    String reason =
        String.valueOf(e.getMessage()).replaceFirst("(?s).*(?: \\(|: )([^:()]+)\\)?$", "$1");
    return new SolveException("cannot " + verb + " " + file + ": " + reason);
  }
}
