package solve.input;

import java.io.IOException;

/** Splits lines into strings, brackets and the text between them, and sets comments apart. */
final class Lexer {
  /** Longer text is passed on in pieces, so that no line is held whole. */
  private static final int LONGEST_TEXT = 4096;

  private final Source source;
  private final Dialect dialect;
  private final Literals code;
  private final Comments comments;
  private final StringBuilder text = new StringBuilder();
  private Place textStart;

  /** Where tokens go: to the code, or to the comments. */
  private Tokens out;

  /** Where the open block comment began, if there is one. */
  private Place blockComment;

  /** The latest character, and the latest that is not a space. */
  private int previous;

  private int previousSymbol;

  Lexer(Source source, Dialect dialect, Literals code, Comments comments) {
    this.source = source;
    this.dialect = dialect;
    this.code = code;
    this.comments = comments;
  }

  /** Reads a line; its comments are searched for puzzles only if {@code commentsMatter}. */
  void readLine(boolean commentsMatter) throws IOException {
    comments.listen(commentsMatter);
    out = blockComment == null ? code : comments;
    previous = ' ';
    while (!source.atLineEnd()) {
      readToken();
    }
    flush();
    source.next();
    code.endOfLine();
    comments.endOfLine();
  }

  /** Passes over the backticks and the language name of a Markdown fence. */
  void fence() throws IOException {
    while (!source.atLineEnd()
        && (Chars.isSpace(source.peek()) || "`~".indexOf(source.peek()) >= 0)) {
      source.next();
    }
    if (source.lookAhead().strip().chars().noneMatch(c -> c == '=' || c == '[')) {
      while (!source.atLineEnd()) {
        source.next();
      }
    }
  }

  boolean inComment() {
    return blockComment != null;
  }

  /** Rows count even in a block comment, where people keep sample input. */
  void endComment() {
    blockComment = null;
  }

  void checkCommentClosed() {
    if (blockComment != null) {
      throw blockComment.error("the comment that opens here is never closed; add */");
    }
  }

  private void readToken() throws IOException {
    int c = Chars.fold(source.peek());
    if (opensString(c)) {
      readString(c, false);
      return;
    }
    Place place = text.length() == 0 || !Character.isLetterOrDigit(c) ? source.place() : null;
    source.next();
    int next = Chars.fold(source.peek());
    if (c == '[' || c == '(' || c == '{') {
      flush();
      out.open((char) c, place);
    } else if (c == ']' || c == ')' || c == '}') {
      flush();
      out.close((char) c, place);
    } else if (c == '\\' && next == '"') {
      readString(next, true);
    } else if (!switchesComment(c, next, place)) {
      append(Chars.isSpace(c) || c == '\\' ? ' ' : c, place);
    }
    previous = c;
    previousSymbol = Chars.isSpace(c) ? previousSymbol : c;
  }

  private boolean opensString(int c) {
    return switch (c) {
      case '"' -> true;
      // After a word it is an apostrophe, unless that word is a prefix as in u'..' or L'.'.
      case '\'' -> !Character.isLetterOrDigit(previous) || isStringPrefix();
      // Anywhere but in a list it is Markdown.
      case '`' ->
          previousSymbol == '['
              || previousSymbol == '{'
              || (previousSymbol == ',' && code.insideList());
      default -> false;
    };
  }

  private boolean isStringPrefix() {
    return "ubrL".indexOf(previous) >= 0
        && (text.length() < 2 || !Character.isLetter(text.charAt(text.length() - 2)));
  }

  private boolean switchesComment(int c, int next, Place place) throws IOException {
    if (blockComment != null && c == '*' && next == '/') {
      source.next();
      flush();
      blockComment = null;
      out = code;
      return true;
    }
    boolean afterBreak = Chars.isSpace(previous) || ",;[({".indexOf(previous) >= 0;
    boolean block = c == '/' && next == '*' && !Character.isLetterOrDigit(previous);
    boolean slashes = c == '/' && next == '/' && previous != ':';
    boolean hash = c == '#' && afterBreak && !Chars.isDigit(next);
    if (out == comments || !(block || slashes || hash)) {
      return false;
    }
    if (!hash) {
      source.next();
    }
    flush();
    blockComment = block ? place : null;
    out = comments;
    return true;
  }

  /** Reads a string; {@code escaped} if its quotes have backslashes, as in JSON within a string. */
  private void readString(int quote, boolean escaped) throws IOException {
    Quoted string = new Quoted(dialect, source.place());
    source.next();
    previous = quote;
    previousSymbol = quote;
    if (source.peek() == '[') {
      Place bracket = source.place();
      source.next();
      if (source.peek() != quote && "\"'\\[".indexOf(source.peek()) >= 0) {
        // The quote wraps a whole list, as when a test keeps JSON in a string.
        append('"', string.place());
        flush();
        out.open('[', bracket);
        return;
      }
      string.append('[', bracket);
    }
    while (Chars.fold(source.peek()) != quote) {
      // A lone ' may be a Rust lifetime or an apostrophe, which must not hide a list.
      if (source.atLineEnd() || (quote != '"' && "\"[{(".indexOf(source.peek()) >= 0)) {
        string.markUnclosed();
        flush();
        out.string(string);
        return;
      }
      if (source.peek() != '\\') {
        string.read(source);
      } else if (readEscape(string, escaped)) {
        break;
      }
    }
    source.next();
    finishString(string);
  }

  /** Reads a backslash and what it escapes, and tells whether that is the closing quote. */
  private boolean readEscape(Quoted string, boolean escaped) throws IOException {
    Place place = source.place();
    source.next();
    if (escaped && source.peek() == '"') {
      return true;
    }
    string.append('\\', place);
    if (!source.atLineEnd()) {
      string.read(source);
    }
    return false;
  }

  /** A string before a colon is a name, and a number in quotes after one is its value. */
  private void finishString(Quoted string) throws IOException {
    while (source.peek() == ' ') {
      source.next();
    }
    boolean afterColon = text.length() > 0 && text.toString().stripTrailing().endsWith(":");
    if (Chars.fold(source.peek()) == ':'
        || (afterColon && new Numeral(string.head(), string.place()).isDigits())) {
      append(' ', string.place());
      text.append(string.head().replaceAll("[^\\p{L}\\d]", "_")).append(' ');
    } else {
      flush();
      out.string(string);
    }
  }

  private void append(int c, Place place) {
    if (text.length() == 0) {
      textStart = place;
    }
    text.appendCodePoint(c);
    if (text.length() > (c == ' ' ? LONGEST_TEXT : 2 * LONGEST_TEXT)) {
      flush();
    }
  }

  private void flush() {
    if (text.length() > 0) {
      out.text(text.toString(), textStart);
      text.setLength(0);
    }
  }
}
