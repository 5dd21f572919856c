package solve.input.rows;

import java.io.IOException;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Row;
import solve.input.model.ParseErrors;
import solve.input.model.ReadOptions;
import solve.input.model.RowLikeness;
import solve.input.source.Chars;
import solve.input.source.Checkpoint;
import solve.input.source.Place;
import solve.input.source.QuotePrefix;
import solve.input.source.Source;

/** Packs one line of nothing but cells, and notes how it is written. */
final class RowScanner {
  /** No title is longer, so the letter case of longer rows is not looked at. */
  static final int LONGEST_WORD = 32;

  /** How a row uses letter case, which tells it from a title. */
  enum Spelling {
    DOTS,
    /** Has capitals and no small letters. Also used for a long row, or a row with separators. */
    CAPITALS,
    /** Has small letters and a dot. */
    LOWER_CASE,
    /** Has only small letters, as "door" has. */
    WORD,
    /** Has small letters and capitals but no dot, as "Door" has. */
    MIXED_WORD
  }

  private final Source source;
  private final Alphabet alphabet;
  private final boolean strict;
  final Row row;

  // How the latest row is written.
  private long line;
  private long column;
  Spelling spelling;
  boolean quoted;
  boolean dash;
  boolean hasQuotePrefix;
  boolean separated;
  boolean trailingSeparator;

  /** Whether a tab comes before a row of one cell. The tab may be indentation or an empty field. */
  boolean leadingTab;

  private boolean tabSeparated;

  // Whether a bold mark or a backtick is open.
  private boolean bold;
  private boolean backtick;

  RowScanner(Source source, ReadOptions options) {
    this.source = source;
    alphabet = options.alphabet();
    strict = options.strict();
    row = new Row(alphabet);
  }

  Place place() {
    return new Place(line, column);
  }

  /**
   * Reads the line as a row, up to its end. If it is not a row, returns false, anywhere on the
   * line.
   */
  boolean read() throws IOException {
    row.clear();
    quoted = false;
    separated = false;
    trailingSeparator = false;
    tabSeparated = false;
    bold = false;
    backtick = false;
    hasQuotePrefix = source.peek() != '.' && QuotePrefix.skip(source) > 0;
    boolean tab = source.peek() == '\t';
    source.skipSpaces();
    dash = source.consumeIf('-');
    if (dash && !source.skipSpaces()) {
      return false;
    }
    line = source.line();
    column = source.column();
    if (!readCells() || bold || backtick) {
      return false;
    }
    if (tab && tabSeparated) {
      throw ParseErrors.emptyField(new Place(line, 1));
    }
    leadingTab = tab && row.length() == 1;
    return true;
  }

  private boolean readCells() throws IOException {
    skipMarkup();
    int quote = openQuote();
    if (!alphabet.has(source.peek())) {
      return false;
    }
    long from = source.offset();
    do {
      source.readCells(row);
      checkLength();
    } while (skipMarkup() && alphabet.has(source.peek()));
    spelling = row.length() > LONGEST_WORD ? Spelling.CAPITALS : spelling(from);
    while (quote != 0 || !source.atLineEnd()) {
      Checkpoint afterCell = source.checkpoint();
      if (quote != 0 && source.consumeIf(quote)) {
        quote = 0;
      }
      skipMarkup();
      int commas = 0;
      int tabs = 0;
      long gap = source.offset();
      while (Chars.isSeparator(source.peek())) {
        int c = source.next();
        commas += Chars.isComma(c) ? 1 : 0;
        tabs += c == '\t' ? 1 : 0;
      }
      if (source.atLineEnd() || (source.offset() > gap && skipComment())) {
        int empties = commas + (tabSeparated || row.length() == 1 ? tabs : 0);
        trailingSeparator = empties > 0;
        return quote == 0 && empties <= 1;
      }
      boolean single = separated || row.length() == 1;
      if (!single || source.offset() == gap || commas > 1 || tabs > 1) {
        return false;
      }
      skipMarkup();
      if (quote == 0) {
        quote = openQuote();
      }
      if (!alphabet.has(source.peek())) {
        return false;
      }
      separated = true;
      tabSeparated |= tabs > 0 && commas == 0;
      spelling = Spelling.CAPITALS;
      row.append(alphabet.code(source.next()));
      source.readCellsSpacedLike(afterCell, row);
      checkLength();
    }
    return true;
  }

  /** Skips a bold mark, a backtick or both, and returns whether there was any. */
  private boolean skipMarkup() throws IOException {
    if (source.peek() != '*' && source.peek() != '`') {
      return false;
    }
    long from = source.offset();
    boolean tick = source.consumeIf('`');
    if (source.lookAhead(2).equals("**")) {
      source.skip(2);
      bold = !bold;
    }
    backtick ^= tick || source.consumeIf('`');
    return source.offset() > from;
  }

  private boolean skipComment() throws IOException {
    if (strict
        || (source.peek() != '#' && source.peek() != '/')
        || !RowLikeness.isComment(source.lookAhead(LONGEST_WORD))) {
      return false;
    }
    while (!source.atLineEnd()) {
      source.next();
    }
    return true;
  }

  private int openQuote() throws IOException {
    if (!Chars.isQuote(source.peek())) {
      return 0;
    }
    quoted = true;
    return Chars.fold(source.next());
  }

  private void checkLength() {
    if (row.length() > Grid.MAX_SIDE) {
      throw ParseErrors.pastLimit(place(), "this row");
    }
  }

  private Spelling spelling(long from) {
    String text = source.textFrom(from);
    boolean capitals = false;
    boolean lowerCase = false;
    for (int i = 0; i < text.length(); i++) {
      capitals |= Character.isUpperCase(text.charAt(i));
      lowerCase |= Character.isLowerCase(text.charAt(i));
    }
    if (!lowerCase) {
      return capitals ? Spelling.CAPITALS : Spelling.DOTS;
    }
    if (text.contains(".")) {
      return Spelling.LOWER_CASE;
    }
    return capitals ? Spelling.MIXED_WORD : Spelling.WORD;
  }
}
