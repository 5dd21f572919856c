package solve.input.rows;

import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.rows.RowScanner.Spelling;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** The rows of one grid so far. Each row must be as long as the first, and written the same way. */
final class RowBlock {
  final GridBuilder builder;
  private final boolean sized;

  // How the first row is written.
  private final Place place;
  private final boolean quoted;
  private final boolean dash;
  private final boolean hasQuotePrefix;
  private final boolean separated;
  private final boolean trailingSeparator;
  private final boolean leadingTab;

  private boolean capitals;
  private boolean lowerCase;

  /** The latest row that could also be a word, such as "door". */
  private Place word;

  private int words;

  /** The leftmost row that is exactly "...", or null. */
  private Place ellipsis;

  /** The least column at which any other row starts. */
  private long indent = Long.MAX_VALUE;

  /** The first empty line between rows, or null. */
  private Place gap;

  private int gaps;

  RowBlock(RowScanner first, Alphabet alphabet, boolean sized) {
    builder = new GridBuilder(alphabet, first.row.length());
    this.sized = sized;
    place = first.place();
    quoted = first.quoted;
    dash = first.dash;
    hasQuotePrefix = first.hasQuotePrefix;
    separated = first.separated;
    trailingSeparator = first.trailingSeparator;
    leadingTab = first.leadingTab;
  }

  /** Whether {@code Source.readBareRows} can add rows, as no check here could refuse them. */
  boolean allowsFastPath() {
    boolean bare = indent == 1 && !separated && !trailingSeparator;
    boolean inCapitals = capitals && !lowerCase && words == 0;
    return bare && builder.cols() <= RowScanner.LONGEST_WORD && (sized || inCapitals);
  }

  void noteGap(Place emptyLine) {
    if (gaps++ == 0) {
      gap = emptyLine;
    }
  }

  void add(RowScanner next) {
    Place at = next.place();
    if (next.row.length() != builder.cols()) {
      String title = !sized && builder.rows() == 1 ? ", or remove the first if it is a title" : "";
      throw gaps > 0 && !sized
          ? gapError()
          : ParseErrors.ragged(at, next.row.length(), builder.cols(), title);
    }
    if (next.leadingTab != leadingTab) {
      throw ParseErrors.emptyField(new Place((leadingTab ? place : at).line(), 1));
    }
    if (next.trailingSeparator != trailingSeparator) {
      throw (trailingSeparator ? place : at)
          .error("this row ends in an empty field, but not all do; remove its last separator");
    }
    if (next.separated != separated || next.dash != dash || next.hasQuotePrefix != hasQuotePrefix) {
      throw at.error("this row is not written as the first is; write all rows of a grid alike");
    }
    if (!Grid.fits(builder.rows() + 1L, builder.cols())) {
      throw ParseErrors.pastLimit(at, "this row");
    }
    builder.add(next.row);
    capitals |= next.spelling == Spelling.CAPITALS;
    lowerCase |= next.spelling == Spelling.LOWER_CASE;
    if (next.spelling == Spelling.WORD) {
      word = at;
      words++;
    }
    if (next.spelling != Spelling.DOTS || builder.cols() != 3) {
      indent = Math.min(indent, at.column());
    } else if (ellipsis == null || at.column() < ellipsis.column()) {
      ellipsis = at;
    }
  }

  /**
   * Builds the grid. Refuses a "..." that is indented less than the rows. If there is no size, also
   * refuses uneven empty lines, and a first or last row that could be a title.
   */
  ScannedGrid build(long lastLine) {
    if (ellipsis != null && ellipsis.column() < indent && indent != Long.MAX_VALUE) {
      throw ellipsis.error(
          "this ... is indented less than the rows; indent it if it is one, or remove it");
    }
    if (!sized && gaps > 0 && gaps < builder.rows() - 1) {
      throw gapError();
    }
    boolean wordAtEdge = words == 1 && (word.line() == place.line() || word.line() == lastLine);
    if (!sized && wordAtEdge && capitals && !lowerCase) {
      throw ParseErrors.titleOrRow(word);
    }
    boolean oneWord = !sized && builder.rows() == 1 && (words == 1 || ellipsis != null);
    PendingPuzzle rows = new PendingPuzzle(builder.build(), place, lastLine, Form.ROWS);
    return new ScannedGrid(
        rows, separated, lowerCase || words > 0, gaps > 0, false, quoted || oneWord);
  }

  private ParseError gapError() {
    return gap.error(
        "found an empty line between rows; remove it if they are one grid,"
            + " or pass --batch if it ends a grid");
  }
}
