package solve.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import solve.input.FoundPuzzle;
import solve.input.PuzzleReader;
import solve.input.model.ReadOptions;
import solve.support.SolveException;
import solve.support.Wording;

/**
 * The puzzles that a command reads from its files.
 *
 * @param only the number of the one puzzle that is wanted, or 0 for all
 * @param advice what to tell a user who gives a second puzzle where only one is allowed
 */
record Inputs(
    List<String> files,
    ReadOptions readOptions,
    long only,
    boolean keepGoing,
    SecondPuzzleAdvice advice,
    Console console) {
  /** The remedy for a second puzzle, which depends on whether the command has --case. */
  enum SecondPuzzleAdvice {
    PICK_WITH_CASE("pick one with --case K"),
    ONE_AT_A_TIME("give it one puzzle at a time");

    private final String text;

    SecondPuzzleAdvice(String text) {
      this.text = text;
    }
  }

  /** Thrown to stop the reader once the wanted puzzle has been handled. */
  private static final class StopReading extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Counts the puzzles, and passes on those that are wanted. */
  private static final class Selection implements PuzzleReader.Listener {
    private final Inputs inputs;
    private final Consumer<FoundPuzzle> sink;
    private long count;

    Selection(Inputs inputs, Consumer<FoundPuzzle> sink) {
      this.inputs = inputs;
      this.sink = sink;
    }

    @Override
    public void remark(String text) {
      inputs.console.out().flush();
      inputs.console.complain(text);
    }

    @Override
    public void puzzle(FoundPuzzle found) {
      if (++count != inputs.only && inputs.only != 0) {
        return;
      }
      sink.accept(found);
      if (count == inputs.only) {
        throw new StopReading();
      }
    }
  }

  /** All the puzzles of one file; {@code num} is null unless it overrides the file's. */
  static Inputs of(Game game, Long num, String file, Console console) {
    ReadOptions options = Games.readOptions(game, num, false, false, false);
    return new Inputs(List.of(file), options, 0, false, SecondPuzzleAdvice.ONE_AT_A_TIME, console);
  }

  /** Hands each puzzle to {@code sink}, and returns the exit code. */
  int forEach(Consumer<FoundPuzzle> sink) {
    Selection selection = new Selection(this, sink);
    int exitCode = Main.DONE;
    for (String file : files) {
      try {
        read(file, selection);
      } catch (StopReading e) {
        break;
      } catch (SolveException e) {
        if (!keepGoing) {
          throw e;
        }
        console.out().flush();
        console.complain(e.getMessage());
        exitCode = Main.ERROR;
      }
    }
    if (selection.count < only) {
      throw new SolveException(
          "--case "
              + only
              + " is past the end: the input has "
              + Wording.count(selection.count, "puzzle"));
    }
    return exitCode;
  }

  private void read(String file, Selection selection) {
    try (InputStream in = InputFile.open(file, console)) {
      PuzzleReader.read(in, InputFile.name(file), readOptions, selection);

    } catch (SolveException e) {
      throw keepGoing
          ? new SolveException(e.getMessage() + "; the rest of this file was not read")
          : e;
    } catch (IOException e) {
      throw SolveException.ofFile("read", InputFile.name(file), e);
    }
  }

  /**
   * Like {@link #forEach}, but refuses a second puzzle. The error names {@code feature} as the
   * cause.
   */
  int forOnly(String feature, Consumer<FoundPuzzle> sink) {
    List<FoundPuzzle> found = new ArrayList<>();
    int exitCode =
        forEach(
            puzzle -> {
              found.add(puzzle);
              if (found.size() > 1) {
                throw new StopReading();
              }
            });
    if (found.size() > 1) {
      throw found
          .get(1)
          .error("found a second puzzle, but " + feature + " takes one; " + advice.text);
    }
    found.forEach(sink);
    return exitCode;
  }
}
