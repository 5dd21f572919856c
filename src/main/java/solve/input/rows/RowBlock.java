package solve.input.rows;

import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.input.model.ParseErrors;
import solve.input.rows.RowScanner.Spelling;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** The rows of one grid so far. Each must be as long as the first, and written in the same way. */
final class RowBlock {
  final GridBuilder builder;
  final Place place;
  final boolean quoted;
  final boolean dash;
  final boolean hasQuotePrefix;
  private final boolean separated;
  private final boolean trailingSeparator;
  private final boolean leadingTab;
  private final Spelling firstSpelling;

  private boolean capitals;
  private boolean lowerCase;

  /** The latest row that could be a word, and how many could. */
  private Place word;

  private int words;
  private long lastLine;

  /** The first empty line between rows, and how many gaps there are. */
  private Place gap;

  private int gaps;

  RowBlock(RowScanner first, Alphabet alphabet) {
    builder = new GridBuilder(alphabet, first.row.length());
    place = first.place();
    quoted = first.quoted;
    dash = first.dash;
    hasQuotePrefix = first.hasQuotePrefix;
    separated = first.separated;
    trailingSeparator = first.trailingSeparator;
    leadingTab = first.leadingTab;
    firstSpelling = first.spelling;
  }

  /** Whether the rows are short and bare, which {@link Source#readBareRows} can continue. */
  boolean isBare() {
    boolean wide = builder.cols() > RowScanner.LONGEST_WORD;
    return !(wide || dash || hasQuotePrefix || separated || trailingSeparator || leadingTab);
  }

  void noteGap(Place emptyLine) {
    if (gaps++ == 0) {
      gap = emptyLine;
    }
  }

  void add(RowScanner next, boolean sized) {
    if (next.row.length() != builder.cols()) {
      String title = !sized && builder.rows() == 1 ? ", or remove the first if it is a title" : "";
      throw gaps > 0 && !sized
          ? gapError()
          : ParseErrors.ragged(next.place(), next.row.length(), builder.cols(), title);
    }
    if (next.leadingTab != leadingTab) {
      throw ParseErrors.emptyField(new Place((leadingTab ? place : next.place()).line(), 1));
    }
    if (next.trailingSeparator != trailingSeparator) {
      throw (trailingSeparator ? place : next.place())
          .error("this row ends in an empty field, but not all do; remove its last separator");
    }
    if (next.separated != separated || next.dash != dash || next.hasQuotePrefix != hasQuotePrefix) {
      throw next.place()
          .error("this row is not written as the first is; write all rows of a grid alike");
    }
    if (!Grid.fits(builder.rows() + 1L, builder.cols())) {
      throw ParseErrors.pastLimit(next.place(), "this row");
    }
    builder.add(next.row);
    capitals |= next.spelling == Spelling.CAPITALS;
    lowerCase |= next.spelling == Spelling.LOWER_CASE;
    if (next.spelling == Spelling.WORD) {
      word = next.place();
      words++;
    }
    lastLine = next.place().line();
  }

  /** Whether its letters are all capitals, so that a word in lower case is not one of its rows. */
  boolean isInCapitals() {
    return capitals && !lowerCase && words == 0;
  }

  /** Whether it is one line that means something else too: a word, "..." or a quoted symbol. */
  boolean isWord() {
    boolean ellipsis = firstSpelling == Spelling.DOTS && builder.cols() == 3 && !quoted && !dash;
    return builder.rows() == 1 && (words == 1 || ellipsis || (quoted && builder.cols() == 1));
  }

  /** Refuses what only a size could settle. */
  void checkWithoutSize() {
    if (gaps > 0 && gaps < builder.rows() - 1) {
      throw gapError();
    }
    boolean atEdge = words == 1 && (firstSpelling == Spelling.WORD || word.line() == lastLine);
    if (atEdge && capitals && !lowerCase) {
      throw ParseErrors.titleOrRow(word);
    }
  }

  private ParseError gapError() {
    return gap.error(
        "found an empty line between rows; remove it if they are one grid,"
            + " or pass --batch if it ends a grid");
  }
}
