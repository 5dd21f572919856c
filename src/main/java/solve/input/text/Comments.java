package solve.input.text;

import java.io.IOException;
import java.util.regex.Pattern;
import solve.input.source.Place;
import solve.input.source.Source;

/** Tracks the comment that the reader is in. A page's example may stand within a comment. */
public final class Comments {
  private final Source source;

  /** Where the open block comment began, or null. */
  private Place block;

  /** The marker of the current line's comment: "#", "//", or "##" for a heading. Empty if none. */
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

  /**
   * Whether the comment could be a heading: a "#" with words after it and no statement before it.
   */
  boolean couldBeHeading() {
    return couldBeHeading && !lineMarker.isEmpty();
  }

  /** Opens the comment whose marker comes next in the source. */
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

  /** Ends a line comment, and returns whether the current example is written in line comments. */
  public boolean endLineComment() {
    lineMarker = "";
    return exampleHasPrefix;
  }

  /**
   * Makes the source skip each line's comment prefix. Returns whether the example is in a comment.
   */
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
