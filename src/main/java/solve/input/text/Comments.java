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
  private String lineMarker = "";

  private boolean couldBeHeading;
  private boolean exampleHasPrefix;

  public Comments(Source source) {
    this.source = source;
  }

  public boolean isOpen() {
    return block != null || !lineMarker.isEmpty();
  }

  /** Where the open block comment began, or null. */
  public Place block() {
    return block;
  }

  /** Whether words follow a "#" that follows no statement, as in a heading or in "Case # 2:". */
  boolean couldBeHeading() {
    return couldBeHeading && !lineMarker.isEmpty();
  }

  /** Opens the comment whose mark comes next. */
  void open(String marker, boolean afterStatement) throws IOException {
    couldBeHeading =
        !afterStatement
            && marker.equals("#")
            && source.match(TokenPatterns.COMMENTED_OUT_CODE) == null;
    if (marker.equals("/*")) {
      block = source.place();
      lineMarker = "";
    } else {
      lineMarker = source.lookAhead(2).equals("##") ? "##" : marker;
    }
  }

  void closeBlock() {
    block = null;
  }

  /** Ends a line comment, and tells whether the current example stood in it. */
  public boolean endLineComment() {
    lineMarker = "";
    return exampleHasPrefix;
  }

  /** Has the source skip the prefix of an example's lines. Tells whether it is in a comment. */
  public boolean startExample() {
    exampleHasPrefix = !lineMarker.isEmpty() && !lineMarker.equals("##");
    String prefix = exampleHasPrefix ? lineMarker.charAt(0) + "+" : "\\*++(?!/)";
    source.skipOnEachLine(Pattern.compile(" *" + prefix));
    return exampleHasPrefix || block != null;
  }

  public void endExample() {
    exampleHasPrefix = false;
    source.skipOnEachLine(null);
  }
}
