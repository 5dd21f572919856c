package solve.input;

import java.util.ArrayDeque;
import java.util.Deque;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Name;

/**
 * The puzzles that wait to be answered, in order. A grid in a variable holds back the puzzles after
 * it, because a later call may still use the variable.
 */
final class PuzzleQueue {
  private final PuzzleEmitter emitter;
  private final Deque<PendingPuzzle> waiting = new ArrayDeque<>();

  /** In a text with calls: the grids in variables, starting at the first that no call has used. */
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

  /** From the first call on, a grid in a variable is only an argument, and no puzzle by itself. */
  void startCalls() {
    for (int left = hasCalls ? 0 : waiting.size(); left > 0; left--) {
      PendingPuzzle puzzle = waiting.remove();
      (puzzle.name() == Name.NONE ? waiting : named).add(puzzle);
    }
    hasCalls = true;
  }

  /**
   * Answers puzzles in order, stopping at a grid in a variable or at {@code held} (may be null).
   */
  void release(PendingPuzzle held) {
    while (!waiting.isEmpty() && waiting.peek() != held && waiting.peek().name() == Name.NONE) {
      // A refused puzzle stays at the head, so that no later puzzle is answered.
      emitter.emit(waiting.peek());
      waiting.remove();
    }
    while (!named.isEmpty() && named.peek().name() == Name.CALLED) {
      named.remove();
    }
  }

  /** Answers the remaining puzzles, at the end of the text. */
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
