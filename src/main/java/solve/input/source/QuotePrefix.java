package solve.input.source;

import java.io.IOException;

/** The ">" signs that quote a line in an e-mail or in Markdown, as in "> > text". */
public final class QuotePrefix {
  private QuotePrefix() {}

  /** Skips the prefix, and returns its depth. Python's prompt ">>>" is not a prefix. */
  public static int skip(Source source) throws IOException {
    Checkpoint start = source.checkpoint();
    int count = 0;
    source.skipSpaces();
    while (source.peek() == '>' && !source.lookAhead(3).equals(">>>")) {
      source.next();
      source.skipSpaces();
      count++;
    }
    if (count == 0) {
      source.reset(start);
    }
    return count;
  }
}
