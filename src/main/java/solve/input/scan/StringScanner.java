package solve.input.scan;

import java.io.IOException;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Row;
import solve.grid.Wording;
import solve.input.scan.Token.Gap;
import solve.input.scan.Token.Kind;
import solve.input.text.Chars;
import solve.input.text.Faults;
import solve.input.text.Place;
import solve.input.text.Source;
import solve.input.text.Source.Mark;

/** Reads quoted strings, packing those that are cells. Only the start of one is kept as text. */
final class StringScanner {
  /** How a string's scan ended, if not in a token. */
  enum Miss {
    /** The quote has no partner on its line. */
    UNCLOSED,
    /** The string holds a list, so its contents are to be scanned as if it were not there. */
    HOLDS_LIST
  }

  private static final int HEAD = Quoted.HEAD;
  private static final long LONGEST = 8L * Grid.MAX_SIDE;

  private final Source source;
  private final Alphabet alphabet;
  private final Row row;
  private Miss miss;

  StringScanner(Source source, Alphabet alphabet) {
    this.source = source;
    this.alphabet = alphabet;
    row = new Row(alphabet);
  }

  Miss miss() {
    return miss;
  }

  /**
   * Reads the string whose opening quote has just been passed. If that gives null, {@link #miss}
   * says why, and nothing more has been passed.
   *
   * @param escaped whether its quotes have backslashes, as in JSON within a string
   * @param mayRun whether it is an item of a list, and may start a run of single cells
   */
  Token read(int quote, boolean escaped, boolean mayRun, Gap gap) throws IOException {
    Mark start = source.mark();
    long column = start.column() - 1;
    row.clear();
    source.readCells(row);
    if (row.length() > Grid.MAX_SIDE) {
      throw Faults.pastLimit(new Place(start.line(), column), "this row");
    }
    int cells = row.length();
    String text = source.textFrom(start.offset(), HEAD);
    if (cells == 1 && mayRun && !escaped && Chars.fold(source.peek()) == quote) {
      readRun(quote);
      text = row.length() == 1 ? text : row.text(alphabet, HEAD);
    }
    Mark afterCells = source.mark();
    if (cells > 0 && closes(quote, escaped)) {
      Kind kind = row.length() > cells ? Kind.CELLS : Kind.STRING;
      return new Token(kind, text, start.line(), column, gap, new Quoted(row.copy()));
    }
    source.reset(afterCells);
    int stray = source.peek();
    if (!skipText(quote, escaped, start)) {
      source.reset(start);
      return null;
    }
    int length = (int) (source.column() - start.column());
    text = Wording.start(source.textFrom(start.offset(), 4 * HEAD), HEAD);
    closes(quote, escaped);
    Quoted quoted = new Quoted(length, null, stray, cells + 1);
    return new Token(Kind.STRING, text, start.line(), column, gap, quoted);
  }

  private boolean closes(int quote, boolean escaped) throws IOException {
    return (!escaped || source.take('\\')) && source.take(quote);
  }

  /** From one single cell, moves on to the closing quote of the last that follows it. */
  private void readRun(int quote) throws IOException {
    while (true) {
      source.forget();
      Mark afterCell = source.mark();
      source.next();
      boolean comma = source.take(',');
      while (comma && (Chars.isSpace(source.peek()) || source.peek() == '\n')) {
        source.next();
      }
      int code = comma && source.take(quote) ? alphabet.code(source.next()) : Alphabet.NONE;
      if (code == Alphabet.NONE || Chars.fold(source.peek()) != quote) {
        source.reset(afterCell);
        return;
      }
      row.append(code);
      source.readCellsSpacedLike(afterCell, row);
      if (row.length() > Grid.MAX_SIDE) {
        throw Faults.pastLimit(source.place(), "this list");
      }
    }
  }

  /** Moves up to the closing quote, if there is one and no list comes first. */
  private boolean skipText(int quote, boolean escaped, Mark start) throws IOException {
    boolean afterBracket = false;
    while (!source.atLineEnd() && source.offset() - start.offset() < LONGEST) {
      Mark before = source.mark();
      if (closes(quote, escaped)) {
        source.reset(before);
        return true;
      }
      source.reset(before);
      int c = source.next();
      c = c == '\\' && !source.atLineEnd() ? source.next() : c;
      if (afterBracket && Chars.isQuote(c) && alphabet.has(source.peek())) {
        miss = Miss.HOLDS_LIST;
        return false;
      }
      afterBracket = c == '[' || c == '{' || (afterBracket && c == ' ');
    }
    miss = Miss.UNCLOSED;
    return false;
  }
}
