package solve.input.scan;

import java.io.IOException;
import solve.input.text.Source;
import solve.input.text.Source.Mark;

/** Passes over what Markdown or a Python prompt puts at the start of a line. */
final class LineLead {
  private final Source source;
  private boolean afterPrompt;

  LineLead(Source source) {
    this.source = source;
  }

  void skip() throws IOException {
    Mark start = source.mark();
    int first = source.peek();
    boolean prompted = afterPrompt;
    afterPrompt = false;
    if ("`~>#.".indexOf(first) < 0) {
      return;
    }
    int count = 0;
    while (source.peek() == first) {
      source.next();
      count++;
    }
    boolean spaced = source.skipSpaces();
    afterPrompt = count == 3 && spaced && (first == '>' || (first == '.' && prompted));
    boolean leads =
        switch (first) {
          case '>' -> true;
          case '.' -> afterPrompt;
          case '#' -> count > 1 && spaced && startsHeading();
          default -> count >= 3 && skipLanguage();
        };
    if (!leads) {
      source.reset(start);
    }
  }

  /** "## Case 1" is a heading, where "## print(x)" is a comment. */
  private boolean startsHeading() throws IOException {
    int c = source.peek();
    return c > 0 && (Character.isUpperCase(c) || Character.isIdeographic(c));
  }

  /** Moves past the name after a fence, and tells whether the line ends with that. */
  private boolean skipLanguage() throws IOException {
    while (Character.isLetterOrDigit(source.peek()) || "+#".indexOf(source.peek()) >= 0) {
      source.next();
    }
    source.skipSpaces();
    return source.atLineEnd();
  }
}
