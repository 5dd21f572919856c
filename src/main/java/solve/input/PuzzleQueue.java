package solve.input;

import java.util.ArrayDeque;
import java.util.Deque;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Name;

/**
 * The puzzles that wait to be answered, in order. One that has a name holds back those after it.
 */
final class PuzzleQueue {
  private final PuzzleEmitter emitter;
  private final Deque<PendingPuzzle> waiting = new ArrayDeque<>();

  /** In a text with calls: the named grids, from the first that no call has taken yet. */
  private final Deque<PendingPuzzle> named = new ArrayDeque<>();

  private boolean hasCalls;

  PuzzleQueue(PuzzleEmitter emitter) {
    this.emitter = emitter;
  }

  boolean hasCalls() {
    return hasCalls;
  }

  void add(PendingPuzzle puzzle) {
    (hasCalls && puzzle.name() != Name.NONE ? named : waiting).add(puzzle);
  }

  /** From the first call on, a named grid is only a value for calls. */
  void startCalls() {
    for (int left = hasCalls ? 0 : waiting.size(); left > 0; left--) {
      PendingPuzzle puzzle = waiting.remove();
      (puzzle.name() == Name.NONE ? waiting : named).add(puzzle);
    }
    hasCalls = true;
  }

  /** Answers the puzzles before the first that has a name or is {@code held}, which may be null. */
  void release(PendingPuzzle held) {
    while (!waiting.isEmpty() && waiting.peek() != held && waiting.peek().name() == Name.NONE) {
      // One that is refused stays first, so that none after it is answered.
      emitter.emit(waiting.peek());
      waiting.remove();
    }
    while (!named.isEmpty() && named.peek().name() == Name.CALLED) {
      named.remove();
    }
  }

  /** Answers all that is left, at the end of the text. */
  void finish() {
    while (!waiting.isEmpty()) {
      emitter.emit(waiting.remove());
    }
    release(null);
    if (!named.isEmpty()) {
      throw named
          .peek()
          .place
          .error("no call takes this grid, although others are called; call it too, or remove it");
    }
  }

  /** The first waiting grid of two or more columns, or null. */
  PendingPuzzle firstWideGrid() {
    for (PendingPuzzle puzzle : waiting) {
      if (puzzle.grid.cols() > 1) {
        return puzzle;
      }
    }
    return null;
  }
}
