package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import solve.Boards;
import solve.input.model.ReadOptions;
import solve.marble.MarbleRules;
import solve.maze.MazeRules;
import solve.support.SolveException;

/**
 * What the reader made of an input.
 *
 * @param puzzles each as its rows joined by "/", with " num" after a plate
 * @param message the refusal or the remark, or nothing
 */
public record Reading(List<String> puzzles, String message) {
  /** The options of a command line such as "marble --batch --num 77". */
  public static ReadOptions options(String command) {
    boolean marble = command.startsWith("marble");
    ReadOptions.Num use =
        command.contains("--explain") ? ReadOptions.Num.OPTIONAL : ReadOptions.Num.REQUIRED;
    return new ReadOptions(
        marble ? MarbleRules.ALPHABET : MazeRules.ALPHABET,
        List.of(marble ? MazeRules.ALPHABET : MarbleRules.ALPHABET),
        marble ? use : ReadOptions.Num.NONE,
        command.contains("--num 77") ? OptionalLong.of(77) : OptionalLong.empty(),
        command.contains("--batch"),
        command.contains("--strict"));
  }

  static Reading of(String command, String text) {
    return of(command, new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  static Reading of(String command, InputStream in) {
    List<String> puzzles = new ArrayList<>();
    StringBuilder message = new StringBuilder();
    PuzzleReader.Listener listener =
        new PuzzleReader.Listener() {
          @Override
          public void puzzle(FoundPuzzle found) {
            puzzles.add(
                String.join("/", Boards.rows(found.puzzle().grid()))
                    + (found.puzzle().hasNum() ? " " + found.puzzle().num() : ""));
          }

          @Override
          public void remark(String text) {
            message.append("remark ").append(text);
          }
        };
    try {
      PuzzleReader.read(in, "in", options(command), listener);
    } catch (SolveException e) {
      message.append(e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reading(puzzles, message.toString());
  }

  /** A stream that gives a few bytes at a time, as a pipe may. */
  public static InputStream trickle(byte[] bytes, int most) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(most, length));
      }
    };
  }
}
