package solve.input.text;

import java.io.IOException;
import java.util.regex.Pattern;
import solve.input.source.Place;
import solve.input.source.Source;

/** The comment that the reader is in. An example may stand in one, with a prefix on each line. */
public final class Comments {
  private final Source source;

  /** Where the open block comment began, or null. */
  private Place block;

  /** The marks that opened the current line's comment: "#", "//", or "##" for a heading. */
  private String lineMark = "";

  private boolean couldBeHeading;
  private boolean exampleHasPrefix;

  public Comments(Source source) {
    this.source = source;
  }

  public boolean isOpen() {
    return block != null || !lineMark.isEmpty();
  }

  /** Where the open block comment began, or null. */
  public Place block() {
    return block;
  }

  /** Whether words follow a "#" that follows no statement, as in a heading or in "Case # 2:". */
  boolean couldBeHeading() {
    return couldBeHeading && !lineMark.isEmpty();
  }

  /** Opens the comment whose mark comes next. */
  void open(String mark, boolean afterStatement) throws IOException {
    couldBeHeading =
        !afterStatement && mark.equals("#") && source.match(TokenPatterns.SWITCHED_OFF) == null;
    if (mark.equals("/*")) {
      block = source.place();
      lineMark = "";
    } else {
      lineMark = source.ahead(2).equals("##") ? "##" : mark;
    }
  }

  void closeBlock() {
    block = null;
  }

  /** Ends a line comment, and tells whether the current example stood in it. */
  public boolean endLineComment() {
    lineMark = "";
    return exampleHasPrefix;
  }

  /** Has the source skip the prefix of an example's lines. Tells whether it is in a comment. */
  public boolean startExample() {
    exampleHasPrefix = !lineMark.isEmpty() && !lineMark.equals("##");
    String prefix = exampleHasPrefix ? lineMark.charAt(0) + "+" : "\\*++(?!/)";
    source.skipOnEachLine(Pattern.compile(" *" + prefix));
    return exampleHasPrefix || block != null;
  }

  public void endExample() {
    exampleHasPrefix = false;
    source.skipOnEachLine(null);
  }
}
