package solve.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import solve.grid.SolveException;

/**
 * The lists in comments. Beside a live puzzle they are disabled code, and passed over. In a file
 * with no other puzzle they are its examples, as in a problem statement kept above a solution. So
 * their puzzles and their first fault are both kept until the end of the input.
 */
final class Comments implements Tokens, Consumer<Puzzle> {
  private final Consumer<Puzzle> sink;
  private final List<Puzzle> puzzles = new ArrayList<>();
  private final Literals literals;
  private boolean listening;
  private boolean heardLine;
  private SolveException fault;

  Comments(Dialect dialect, Consumer<Puzzle> sink) {
    this.sink = sink;
    literals = new Literals(dialect, new Outbox(dialect, this));
  }

  void listen(boolean on) {
    listening = on;
  }

  @Override
  public void accept(Puzzle puzzle) {
    puzzles.add(puzzle);
  }

  @Override
  public void text(String text, Place place) {
    hear(() -> literals.text(text, place));
  }

  @Override
  public void string(Quoted string) {
    hear(() -> literals.string(string));
  }

  @Override
  public void open(char bracket, Place place) {
    hear(() -> literals.open(bracket, place));
  }

  @Override
  public void close(char bracket, Place place) {
    hear(() -> literals.close(bracket, place));
  }

  @Override
  public void endOfLine() {
    if (heardLine) {
      hear(literals::endOfLine);
      heardLine = false;
    }
  }

  private void hear(Runnable token) {
    if (listening && fault == null) {
      heardLine = true;
      try {
        token.run();
      } catch (SolveException e) {
        fault = e;
      }
    }
  }

  /** Hands on what the comments held, and tells whether that was any puzzle. */
  boolean finish() {
    listening = true;
    hear(literals::finish);
    puzzles.forEach(sink);
    if (fault != null) {
      throw fault;
    }
    return !puzzles.isEmpty();
  }
}
