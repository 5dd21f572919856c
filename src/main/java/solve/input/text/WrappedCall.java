package solve.input.text;

import java.io.IOException;
import solve.input.source.Checkpoint;
import solve.input.source.Source;

/** A call of the judge's function that a formatter has moved below a line such as "print(". */
final class WrappedCall {
  private static final int MOST_LINES_SEARCHED = 3;
  private static final int MOST_COLUMNS_SEARCHED = 200;

  private WrappedCall() {}

  /** Consumes the line end if the indented lines below have a call. Returns whether they do. */
  static boolean join(Source source) throws IOException {
    Checkpoint end = source.checkpoint();
    boolean found = false;
    for (int i = 0; i < MOST_LINES_SEARCHED && !found; i++) {
      if (source.next() != '\n' || !source.skipSpaces()) {
        break;
      }
      String next = source.lookAhead(MOST_COLUMNS_SEARCHED);
      found = TokenPatterns.CALL.matcher(next).find();
      source.skip(next.length());
    }
    source.reset(end);
    if (found) {
      source.next();
    }
    return found;
  }
}
