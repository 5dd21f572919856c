package solve.input;

import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.source.Place;

/** The reader's last step: checks a finished puzzle, and passes it to the listener. */
final class PuzzleEmitter {
  private final String fileName;
  private final ReadOptions options;
  private final PuzzleReader.Listener listener;
  private boolean hasEmitted;

  PuzzleEmitter(String fileName, ReadOptions options, PuzzleReader.Listener listener) {
    this.fileName = fileName;
    this.options = options;
    this.listener = listener;
  }

  void emit(PendingPuzzle puzzle) {
    listener.puzzle(new FoundPuzzle(puzzle.toPuzzle(options), fileName, puzzle.place.line()));
    hasEmitted = true;
  }

  boolean hasEmitted() {
    return hasEmitted;
  }

  void remark(Place place, String text) {
    listener.remark(fileName + ":" + place + ": " + text);
  }
}
