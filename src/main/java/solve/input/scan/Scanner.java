package solve.input.scan;

import java.io.IOException;
import java.util.Set;
import solve.grid.Grid;
import solve.input.scan.StringScanner.Miss;
import solve.input.scan.Token.Gap;
import solve.input.scan.Token.Kind;
import solve.input.table.Table;
import solve.input.table.TableReader;
import solve.input.text.Chars;
import solve.input.text.Dialect;
import solve.input.text.Place;
import solve.input.text.Source;
import solve.input.text.Source.Mark;

/** The one pass over the bytes. It gives tokens, and sets comments apart. */
public final class Scanner {
  /** The most of a line that is kept as text: room for the widest row with its separators. */
  private static final int LONGEST_LINE = 6 * Grid.MAX_SIDE;

  private static final int LONGEST_WORD = 4096;
  private static final String OPERATORS = " == != <= >= := => -> <- :: += -= *= /= ** ++ -- << >> ";
  private static final Set<String> STRING_PREFIXES = Set.of("u", "b", "r", "f", "L", "u8");
  private static final String[] ASCII = new String[0x80];

  static {
    for (char c = 0; c < ASCII.length; c++) {
      ASCII[c] = String.valueOf(c);
    }
  }

  private final Source source;
  private final RowScanner rows;
  private final TableReader tables;
  private final StringScanner strings;
  private final Comments comments;
  private final LineLead lead;
  private boolean atLineStart = true;

  /** Where the line began, or -1 if it is part of a list or too long to keep as text. */
  private long lineStart;

  /** The line under the latest rows or list. */
  private long underGrid;

  private Gap gap;
  private Token previous = new Token(Kind.END, "", 0, 0, Gap.LINE);

  /** The quote of the string whose contents are being scanned, or 0. */
  private int outerQuote;

  private boolean inRawString;

  public Scanner(Source source, Dialect dialect, Comments comments) {
    this.source = source;
    this.comments = comments;
    rows = new RowScanner(source, dialect.alphabet());
    tables = new TableReader(source, dialect);
    strings = new StringScanner(source, dialect.alphabet());
    lead = new LineLead(source);
  }

  /** How many bytes have been scanned. */
  public long offset() {
    return source.offset();
  }

  /** A short cut for the next size of a stream: a line of only numbers under a grid, or null. */
  public Token numbersUnderGrid() {
    long line = source.line();
    String text =
        atLineStart && line == underGrid && !comments.inBlock() ? source.takeNumbers() : null;
    return text == null ? null : new Token(Kind.LINE_END, text, line, 1, Gap.NONE);
  }

  public Token next(boolean inBracket) throws IOException {
    Token token = atLineStart ? startLine(inBracket) : null;
    while (token == null) {
      if (lineStart < 0 || source.offset() - lineStart > LONGEST_LINE) {
        lineStart = -1;
        source.forget();
      }
      if (!inBracket && takesFieldOfNum()) {
        token = token(Kind.MARK, "=", source.column() - 1);
        break;
      }
      if (source.skipSpaces() && gap == Gap.NONE) {
        gap = Gap.SPACE;
      }
      if (source.atLineEnd()) {
        return endLine();
      }
      token = scan(inBracket);
    }
    if (token.kind() != Kind.EMPTY_LINE) {
      previous = token;
      gap = Gap.NONE;
      comments.passCode();
    }
    return token;
  }

  /** A spreadsheet saves {@code num = 5} as {@code num,5}. Moves past that separator. */
  private boolean takesFieldOfNum() throws IOException {
    if (gap != Gap.NONE || previous.gap() != Gap.LINE || !previous.text().equalsIgnoreCase("num")) {
      return false;
    }
    Mark afterName = source.mark();
    int separator = source.peek();
    if (separator == '\t' || Chars.isComma(separator)) {
      source.next();
      source.skipSpaces();
      if (Chars.isDigit(source.peek())) {
        return true;
      }
    }
    source.reset(afterName);
    return false;
  }

  /** Gives the token that stands for whole lines, if one does. */
  private Token startLine(boolean inBracket) throws IOException {
    long line = source.line();
    if (!source.startLine()) {
      return new Token(Kind.END, "", line, source.column(), Gap.LINE);
    }
    Token whole = comments.inBlock() || source.atLineEnd() ? null : rowsOrTable(inBracket);
    if (whole != null) {
      return whole;
    }
    if (rows.skipEmptyLine(inBracket)) {
      return new Token(Kind.EMPTY_LINE, "", line, 1, Gap.LINE);
    }
    atLineStart = false;
    lineStart = source.offset();
    gap = Gap.LINE;
    outerQuote = 0;
    source.skipSpaces();
    if (comments.inBlock()) {
      comments.read(source, false);
    } else {
      lead.skip();
    }
    return null;
  }

  private Token rowsOrTable(boolean inBracket) throws IOException {
    long line = source.line();
    // Numbers under a grid are no labels, and its answer must not wait for the line after them.
    if (source.peek() == '{' || (line == underGrid && Chars.isDigit(source.peek()))) {
      return null;
    }
    Token plain = rows.read(inBracket);
    if (plain != null) {
      underGrid = plain.text().isEmpty() ? source.line() : 0;
      return plain;
    }
    Table table = inBracket ? null : tables.read();
    long endLine = source.line() - (source.column() > 1 ? 0 : 1);
    return table == null ? null : Token.of(table, line, endLine);
  }

  private Token endLine() throws IOException {
    String text = lineStart < 0 ? "" : source.textFrom(lineStart, LONGEST_LINE);
    Token end = new Token(Kind.LINE_END, text, source.line(), 1, gap);
    source.next();
    underGrid = previous.line() == end.line() && previous.text().equals("]") ? source.line() : 0;
    atLineStart = true;
    return end;
  }

  /** The token that starts here, or null if what stands here only parts tokens. */
  private Token scan(boolean inBracket) throws IOException {
    long column = source.column();
    int c = Chars.fold(source.next());
    if (Chars.isInWord(c) || (c >= 0x80 && Character.isLetter(c))) {
      return token(Kind.WORD, word(c), column);
    }
    return switch (c) {
      case '(', '[', '{' -> token(Kind.OPEN, ASCII[c], column);
      case ')', ']', '}' -> token(Kind.CLOSE, ASCII[c], column);
      case ',', ';' -> token(Kind.MARK, ASCII[c], column);
      case '"', '\'', '`' -> quote(c, inBracket, column);
      case '\\' -> escape(inBracket);
      default -> startsComment(c, column) ? null : token(Kind.MARK, mark(c), column);
    };
  }

  private Token token(Kind kind, String text, long column) {
    return new Token(kind, text, source.line(), column, gap);
  }

  /** Chinese has no spaces, so a word ends where the script changes. */
  private String word(int first) throws IOException {
    StringBuilder word = new StringBuilder().appendCodePoint(first);
    while (word.length() < LONGEST_WORD) {
      int c = Chars.fold(source.peek());
      if (first < 0x80 ? !Chars.isInWord(c) : c < 0x80 || !Character.isLetter(c)) {
        break;
      }
      word.appendCodePoint(c);
      source.next();
    }
    return word.length() == 1 && first < 0x80 ? ASCII[first] : word.toString();
  }

  private String mark(int c) throws IOException {
    int next = Chars.fold(source.peek());
    if (c >= 0x80 || next <= ' ' || next >= 0x80) {
      return c < 0x80 ? ASCII[c] : Character.toString(c);
    }
    String pair = ASCII[c] + ASCII[next];
    if (!OPERATORS.contains(" " + pair + " ")) {
      return ASCII[c];
    }
    source.next();
    // "===" and "!==" compare as "==" and "!=" do.
    if (next == '=') {
      source.take('=');
    }
    return pair;
  }

  private boolean startsComment(int c, long column) throws IOException {
    boolean afterWord = gap == Gap.NONE && previous.kind() == Kind.WORD;
    int next = source.peek();
    boolean afterBreak =
        gap != Gap.NONE || previous.kind() == Kind.OPEN || ",;".contains(previous.text());
    boolean block = c == '/' && next == '*' && !afterWord;
    boolean slashes = c == '/' && next == '/' && !(gap == Gap.NONE && previous.text().equals(":"));
    if (!block && !slashes && !(c == '#' && afterBreak && !Chars.isDigit(next))) {
      return false;
    }
    if (block) {
      comments.openBlock(new Place(source.line(), column));
      source.next();
    }
    comments.read(source, gap != Gap.LINE);
    return part();
  }

  private boolean part() {
    gap = gap == Gap.NONE ? Gap.SPACE : gap;
    return true;
  }

  /** Outside a string, a backslash escapes a quote, a line break in a string, or Markdown. */
  private Token escape(boolean inBracket) throws IOException {
    if (Chars.isQuote(source.peek())) {
      return string(Chars.fold(source.next()), true, inBracket);
    }
    if (source.take('n')) {
      gap = Gap.LINE;
    }
    part();
    return null;
  }

  private Token quote(int c, boolean inBracket, long column) throws IOException {
    // A raw string of C++, R"(...)", reads as a call.
    boolean raw =
        gap == Gap.NONE
            && (inRawString
                ? previous.text().equals(")")
                : previous.text().equals("R") && source.peek() == '(');
    if (c == '"' && raw) {
      inRawString = !inRawString;
      return null;
    }
    if (c == outerQuote) {
      outerQuote = 0;
      part();
      return null;
    }
    // Anywhere but in a list a backtick is Markdown.
    if ((c == '`' && !(inBracket && (startsItem() || previous.quoted() != null || endsList())))
        || (c == '\'' && isApostrophe())) {
      part();
      return null;
    }
    if (c == '\'' && followsWord()) {
      return token(Kind.MARK, ASCII[c], column);
    }
    Mark afterQuote = source.mark();
    // The lines of a triple-quoted string are read as any others are.
    boolean doubled = source.take(c);
    if (doubled && source.take(c)) {
      part();
      return null;
    }
    source.reset(afterQuote);
    return string(c, false, inBracket);
  }

  /** Whether a backtick stands right between a word and a closing bracket. */
  private boolean endsList() throws IOException {
    return gap == Gap.NONE && source.peek() == ']';
  }

  private boolean startsItem() {
    return previous.kind() == Kind.OPEN
        || (previous.kind() == Kind.MARK && previous.text().equals(","));
  }

  private boolean followsWord() {
    return gap == Gap.NONE
        && previous.kind() == Kind.WORD
        && !previous.text().endsWith(".")
        && !STRING_PREFIXES.contains(previous.text());
  }

  /** As in "it's", and in Rust's {@code &'static} and {@code <'a>}. */
  private boolean isApostrophe() throws IOException {
    boolean lifetime =
        gap == Gap.NONE && previous.kind() == Kind.MARK && "&<".contains(previous.text());
    if (!Character.isLowerCase(source.peek()) || !(lifetime || followsWord())) {
      return false;
    }
    Mark before = source.mark();
    source.next();
    boolean character = source.peek() == '\'';
    source.reset(before);
    return !character;
  }

  private Token string(int quote, boolean escaped, boolean inBracket) throws IOException {
    lineStart = inBracket ? -1 : lineStart;
    Token string = strings.read(quote, escaped, inBracket && startsItem(), gap);
    if (string != null) {
      return string;
    }
    if (strings.miss() == Miss.UNCLOSED || outerQuote != 0) {
      return token(Kind.MARK, ASCII[quote], source.column() - 1);
    }
    outerQuote = quote;
    // In '4\n["..."]' the number is the line above the list.
    gap = Chars.isDigit(source.peek()) ? Gap.LINE : gap;
    return null;
  }
}
