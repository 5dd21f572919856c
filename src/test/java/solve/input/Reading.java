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
import solve.grid.SolveException;
import solve.input.text.Dialect;
import solve.marble.MarbleRules;
import solve.maze.MazeRules;

/**
 * What the reader made of an input.
 *
 * @param puzzles each as its rows joined by "/", with " num" after a plate
 * @param error the refusal, or nothing
 */
record Reading(List<String> puzzles, String error) {
  static Dialect dialect(boolean marble, boolean batch) {
    return dialect(marble, batch, false);
  }

  static Dialect dialect(boolean marble, boolean batch, boolean strict) {
    return new Dialect(
        marble ? MarbleRules.ALPHABET : MazeRules.ALPHABET,
        List.of(marble ? MazeRules.ALPHABET : MarbleRules.ALPHABET),
        marble ? Dialect.Num.REQUIRED : Dialect.Num.NONE,
        OptionalLong.empty(),
        batch,
        strict);
  }

  static Reading of(String text, Dialect dialect) {
    return of(new ByteArrayInputStream(text.getBytes(UTF_8)), dialect);
  }

  static Reading of(InputStream in, Dialect dialect) {
    return of(in, dialect, Seams.LONG_TEXT);
  }

  /** As if a text of this weight were too long to keep. */
  static Reading cutAt(long weight, String text, Dialect dialect) {
    return of(new ByteArrayInputStream(text.getBytes(UTF_8)), dialect, weight);
  }

  private static Reading of(InputStream in, Dialect dialect, long longText) {
    List<String> puzzles = new ArrayList<>();
    try {
      new PuzzleReader(
              "in",
              dialect,
              puzzle ->
                  puzzles.add(
                      String.join("/", Boards.rows(puzzle.puzzle().grid()))
                          + (dialect.takesNum() ? " " + puzzle.puzzle().num() : "")),
              longText)
          .read(in);
      return new Reading(puzzles, "");
    } catch (SolveException e) {
      return new Reading(puzzles, e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
