package solve.input.scan;

import java.io.IOException;
import java.util.Locale;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.input.scan.Rows.Layout;
import solve.input.scan.Rows.Spelling;
import solve.input.text.Chars;
import solve.input.text.Faults;
import solve.input.text.Place;
import solve.input.text.Source;
import solve.input.text.Source.Mark;

/** Packs lines of nothing but cells, with or without separators, straight into a grid. */
final class RowScanner {
  private static final int LONGEST_WORD = 32;

  private final Source source;
  private final Alphabet alphabet;
  private final Row row;

  // What the line in row was like.
  private long column;
  private boolean trailing;
  private Spelling spelling;
  private Layout layout;

  RowScanner(Source source, Alphabet alphabet) {
    this.source = source;
    this.alphabet = alphabet;
    row = new Row(alphabet);
  }

  /** The rows that start at this line, for as long as they are alike; null if it is no row. */
  Token read(boolean inBracket) throws IOException {
    Mark start = source.mark();
    if (!readLine(inBracket)) {
      source.reset(start);
      return null;
    }
    long firstColumn = column;
    Spelling firstSpelling = spelling;
    boolean firstTrailing = trailing;
    Layout firstLayout = layout;
    boolean word = spelling == Spelling.WORD || spelling == Spelling.TITLE;
    String text = word ? source.textFrom(start.offset(), Integer.MAX_VALUE).strip() : "";
    GridBuilder builder = new GridBuilder(alphabet, row.length());
    Mark next;
    do {
      if (!Grid.fits(builder.rows() + 1L, row.length())) {
        throw Faults.pastLimit(new Place(source.line(), column), "this row");
      }
      builder.add(row);
      source.next();
      if (spelling == Spelling.CAPITALS && layout == Layout.BARE && !trailing) {
        addShortRows(builder);
      }
      source.forget();
      next = source.mark();
    } while (!word
        && readLine(inBracket)
        && row.length() == builder.cols()
        && spelling == firstSpelling
        && layout == firstLayout
        && trailing == firstTrailing);
    source.reset(next);
    long endLine = start.line() + builder.rows() - 1;
    Rows rows =
        new Rows(builder.build(), start.line(), endLine, firstLayout, firstSpelling, firstTrailing);
    return new Token(text, start.line(), firstColumn, rows);
  }

  /** A stream of small grids spends most of its time here, so this loop has little in it. */
  private void addShortRows(GridBuilder builder) {
    int width = builder.cols();
    while (width <= LONGEST_WORD
        && builder.rows() < LONGEST_WORD
        && source.takeBareRow(row, width)) {
      builder.add(row);
    }
  }

  /** Whether the line is nothing but separators, as a spreadsheet's empty row is. */
  boolean skipEmptyLine(boolean inBracket) throws IOException {
    Mark start = source.mark();
    while (inBracket ? Chars.isSpace(source.peek()) : Chars.isSeparator(source.peek())) {
      source.next();
    }
    if (source.atLineEnd()) {
      source.next();
      return true;
    }
    source.reset(start);
    return false;
  }

  /** Reads up to the end of a line, and tells whether it is a row. */
  private boolean readLine(boolean inBracket) throws IOException {
    row.clear();
    column = source.column();
    boolean listed = false;
    int quote = 0;
    layout = Layout.BARE;
    if (!alphabet.has(source.peek())) {
      if (!mayLeadRow(source.peek())) {
        return false;
      }
      layout = !inBracket && source.skipQuotationMarks() > 0 ? Layout.QUOTED : layout;
      source.skipSpaces();
      listed = source.take('-');
      if (listed && !source.skipSpaces()) {
        return false;
      }
      column = source.column();
      // Some spreadsheets quote every cell, and YAML may quote a row.
      quote = !inBracket && Chars.isQuote(source.peek()) ? source.next() : 0;
      if (!alphabet.has(source.peek())) {
        return false;
      }
    }
    long from = source.offset();
    source.readCells(row);
    if (row.length() > Grid.MAX_SIDE) {
      throw Faults.pastLimit(new Place(source.line(), column), "this row");
    }
    int together = row.length();
    spelling = together > LONGEST_WORD ? Spelling.CAPITALS : spellingFrom(from);
    trailing = false;
    boolean quoted = quote != 0 && !(listed && source.take(quote));
    return source.atLineEnd()
        ? !quoted
        : readSeparated(quoted, together == 1) && !(trailing && inBracket);
  }

  /** A short cut past the line after each grid of a stream. */
  private static boolean mayLeadRow(int c) {
    return c != '\n' && !Chars.isDigit(c) && c != '{' && c != '[';
  }

  private Spelling spellingFrom(long offset) {
    if (!source.hasLowerCaseFrom(offset)) {
      return Spelling.CAPITALS;
    }
    String text = source.textFrom(offset, LONGEST_WORD);
    String rest = text.substring(1);
    if (text.contains(".") || !rest.equals(rest.toLowerCase(Locale.ROOT))) {
      return Spelling.LOWER_CASE;
    }
    return Character.isUpperCase(text.charAt(0)) ? Spelling.TITLE : Spelling.WORD;
  }

  /** Reads the rest of a line after its first cells; only single cells may have more after them. */
  private boolean readSeparated(boolean quoted, boolean single) throws IOException {
    while (row.length() <= Grid.MAX_SIDE) {
      Mark afterCell = source.mark();
      if (quoted && !source.take('"')) {
        return false;
      }
      long from = source.offset();
      int commas = 0;
      int tabs = 0;
      while (Chars.isSeparator(source.peek())) {
        int c = source.next();
        commas += Chars.isComma(c) ? 1 : 0;
        tabs += c == '\t' ? 1 : 0;
      }
      if (source.atLineEnd()) {
        trailing = commas > 0;
        return commas <= 1 && (!quoted || (single && row.length() > 1));
      }
      boolean parted = single && source.offset() > from && commas <= 1 && tabs <= 1;
      if (!parted || (quoted && !source.take('"')) || !alphabet.has(source.peek())) {
        return false;
      }
      spelling = spelling == Spelling.WORD ? Spelling.LOWER_CASE : spelling;
      row.append(alphabet.code(source.next()));
      source.readCellsSpacedLike(afterCell, row);
    }
    throw Faults.pastLimit(new Place(source.line(), column), "this row");
  }
}
