package solve.input.text;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.input.lists.ValueParser;
import solve.input.lists.ValuePosition;
import solve.input.model.Numeral;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.model.Value;
import solve.input.source.Checkpoint;
import solve.input.source.ParseError;
import solve.input.source.QuotePrefix;
import solve.input.source.Source;
import solve.input.text.Line.Feature;

/**
 * Reads a line that is neither a row nor part of a table. {@link TokenPatterns} finds each token,
 * {@link Statements} parses the data, and a {@link Remainder} collects the rest.
 */
public final class LineParser {
  /**
   * How far ahead a search looks. A token must start in the first half, so that it is not cut off.
   */
  private static final int WINDOW = 1024;

  private static final int LONGEST_SIZE = 32;

  /** A name whose "=" or ":" ended its line, so that the value may start the next line. */
  private record OpenName(String name, boolean colon, long line) {}

  private final Source source;
  private final ReadOptions options;
  private final Comments comments;
  private final ValueParser values;
  private final Statements statements;

  private Line line;
  private Remainder remainder;
  private OpenName openName;
  private boolean inTripleQuotes;

  /** How many braces of code are open. Within braces, "input:" is a field and not a label. */
  private long braces;

  /** Passes the records of an array to {@code records} one by one, before their line ends. */
  public LineParser(
      Source source, ReadOptions options, Comments comments, Consumer<PendingPuzzle> records) {
    this.source = source;
    this.options = options;
    this.comments = comments;
    values = new ValueParser(source, options, records);
    statements = new Statements(source, options, values);
  }

  /** The latest line, which is incomplete if an error was thrown. */
  public Line latest() {
    return line;
  }

  public boolean isInTripleQuotes() {
    return inTripleQuotes;
  }

  /** Forgets a name that waits for its value. Rows under "Expected:" are still read as a puzzle. */
  public void dropOpenName() {
    openName = null;
  }

  /**
   * Reads up to the end of the line or to a label. Within an example, comments are read as data.
   */
  public Line read(boolean inExample) throws IOException {
    Checkpoint start = source.checkpoint();
    line = new Line(source.place());
    boolean comment = comments.isOpen() && !inExample;
    if (!comment && openName == null && readPlainData()) {
      keepText(start);
      return line;
    }
    remainder = new Remainder(line, options, statements.names);
    if (source.offset() > start.offset()) {
      remainder.addValue(!line.items().isEmpty(), false);
    }
    boolean inBlock = comment && comments.block() != null;
    if (comment) {
      line.add(Feature.NOT_PLAIN_DATA);
    } else {
      readStart(inExample);
    }
    values.startLine();
    while (!line.has(Feature.INPUT_LABEL)
        && !line.has(Feature.EXAMPLE_END)
        && (!source.atLineEnd() || (!comment && joinWrappedCall()))) {
      source.trim();
      comment = comment ? readInComment() : readNext(inExample);
      checkLength(start);
    }
    if (!inBlock) {
      keepText(start);
    }
    remainder.finish();
    return line;
  }

  /** Words that are too long to keep cannot be checked against the rows beside them. */
  private void checkLength(Checkpoint start) {
    boolean tooLong = source.offset() - start.offset() > Source.LONGEST_LINE;
    if (tooLong && line.has(Feature.WORDS) && !line.has(Feature.BRACKETED_GRID)) {
      throw ParseError.lineTooLong(start.line());
    }
  }

  private void keepText(Checkpoint start) {
    if (!line.has(Feature.BRACKETED_GRID) && source.canResetTo(start)) {
      line.setText(source.textFrom(start.offset()));
    }
  }

  private boolean joinWrappedCall() throws IOException {
    return !line.has(Feature.CALL) && remainder.endsInsideParentheses() && WrappedCall.join(source);
  }

  /** A fast path for numbers or a bracket at the start. Returns whether they fill the line. */
  private boolean readPlainData() throws IOException {
    int first = source.peek();
    if (first == '[' || first == '{') {
      return statements.parseBareValue(line, ValuePosition.LINE_START) && source.atLineEnd();
    }
    if (first < '1' || first > '9') {
      return false;
    }
    String text = source.lookAhead(LONGEST_SIZE);
    List<Numeral> numbers = Numeral.allIn(text, line.place());
    if (text.length() == LONGEST_SIZE || numbers.isEmpty() || !numbers.get(0).isValid()) {
      return false;
    }
    source.skip(text.length());
    line.setNumbers(numbers);
    return true;
  }

  /** Skips the markup at the start of an example's line, and reads the value of an open name. */
  private void readStart(boolean inExample) throws IOException {
    if (inExample) {
      source.consumeIf(TokenPatterns.LEADING_MARKUP);
    }
    if (openName == null) {
      return;
    }
    OpenName open = openName;
    openName = null;
    boolean expected = open.line + 1 == source.line() && Role.of(open.name) == Role.EXPECTED;
    QuotePrefix.skip(source);
    source.skipSpaces();
    boolean size = Numeral.allIn(source.lookAhead(LONGEST_SIZE), line.place()).size() > 1;
    if ((expected && !size) || !open.colon || Role.of(open.name).isNumber()) {
      if (statements.parseAssignment(line, List.of(open.name), open.colon) > 0) {
        remainder.add("" + TokenPatterns.GAP);
      } else if (!expected && !open.colon) {
        remainder.add("= ");
      }
    }
  }

  /**
   * Skips to the next token, and returns its match. With no token near, skips on and returns null.
   */
  private Matcher find(String ahead, Pattern pattern, boolean intoRemainder) throws IOException {
    String context = intoRemainder ? remainder.context() : "";
    Matcher token = pattern.matcher(context + ahead);
    token.useTransparentBounds(true).useAnchoringBounds(false);
    boolean found = token.region(context.length(), context.length() + ahead.length()).find();
    int skipped = found ? token.start() - context.length() : ahead.length();
    if (skipped > WINDOW / 2 && ahead.length() == WINDOW) {
      found = false;
      skipped = WINDOW / 2;
    }
    if (intoRemainder) {
      skipIntoRemainder(ahead.substring(0, skipped));
    } else {
      source.skip(skipped);
    }
    return found ? token : null;
  }

  /** Consumes text that is not data, and adds it to the remainder. */
  private void skipIntoRemainder(String text) throws IOException {
    source.skip(text.length());
    remainder.add(text);
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '{') {
        braces++;
      } else if (text.charAt(i) == '}' && braces > 0) {
        braces--;
      }
    }
  }

  /** Reads on within a comment, and returns whether the comment is still open. */
  private boolean readInComment() throws IOException {
    Matcher token = find(source.lookAhead(WINDOW), TokenPatterns.TOKEN_IN_COMMENT, false);
    if (token == null) {
      return true;
    }
    if (token.group("input") != null) {
      line.add(Feature.INPUT_LABEL);
    } else if (token.group("close") != null) {
      comments.closeBlock();
    } else if (comments.couldBeHeading()) {
      throw source
          .place()
          .error(
              "found a list after # and words, which could be a heading or a comment; remove the # or the line");
    }
    source.skip(token.group().length());
    return comments.isOpen();
  }

  /** Reads up to and including the next token, and returns whether that token opens a comment. */
  private boolean readNext(boolean inExample) throws IOException {
    String ahead = source.lookAhead(WINDOW);
    Matcher end = inExample ? TokenPatterns.EXAMPLE_END.matcher(ahead) : null;
    if (inExample && end.find()) {
      ahead = ahead.substring(0, end.start());
      if (ahead.isEmpty()) {
        line.add(Feature.EXAMPLE_END);
      }
    }
    if (!TokenPatterns.mayHaveToken(ahead)) {
      skipIntoRemainder(ahead.length() == WINDOW ? ahead.substring(0, WINDOW / 2) : ahead);
      return false;
    }
    Matcher token = find(ahead, TokenPatterns.TOKEN, true);
    if (token == null) {
      return false;
    }
    String text = token.group();
    if (token.group("input") != null && braces == 0) {
      line.add(Feature.INPUT_LABEL);
    } else if (token.group("comment") != null) {
      comments.open(text, !line.items().isEmpty() || line.has(Feature.EQUALS_SIGN));
      line.add(Feature.COMMENT_OR_UNKNOWN_NAME);
      if (comments.couldBeHeading()) {
        line.add(Feature.HEADING);
      }
    } else if (token.group("markup") != null) {
      remainder.add(" ".repeat(text.length()));
    } else {
      readData(token);
      return false;
    }
    source.skip(text.length());
    line.add(Feature.NOT_PLAIN_DATA);
    return token.group("comment") != null;
  }

  private void readData(Matcher token) throws IOException {
    String text = token.group();
    if (token.group("bracket") != null || token.group("wrapper") != null) {
      int items = line.items().size();
      ValuePosition position =
          remainder.isBare() ? ValuePosition.LINE_START : ValuePosition.AFTER_TEXT;
      if (statements.parseBareValue(line, position)) {
        remainder.addValue(line.items().size() > items, false);
      } else {
        skipIntoRemainder(text);
      }
    } else if (token.group("string") != null) {
      values.strings.read(true);
      values.strings.checkNotRow();
      remainder.lookForRow(text);
      remainder.add(values.strings.isCells() ? text : "\"\"");
    } else if (token.group("call") != null) {
      source.skip(text.length());
      line.add(Feature.NOT_PLAIN_DATA);
      remainder.add(statements.parseCall(line) ? "" + TokenPatterns.GAP : text);
    } else if (token.group("quotes") != null || token.group("input") != null) {
      inTripleQuotes ^= token.group("quotes") != null;
      skipIntoRemainder(text);
    } else {
      readAssignment(token);
    }
  }

  private void readAssignment(Matcher token) throws IOException {
    String names = token.group("field") != null ? token.group("field") : token.group("declared");
    List<String> targets = List.of((names == null ? token.group("names") : names).split(", *", -1));
    String name = targets.get(targets.size() - 1);
    Role role = Role.of(name);
    boolean colon = token.group("colon") != null || token.group("field") != null;
    String before =
        remainder.context() + token.group().substring(0, token.group().lastIndexOf(name));
    Pattern sentence =
        role == Role.EXPECTED ? TokenPatterns.WORD_SINCE_VALUE : TokenPatterns.ENDS_IN_WORD;
    if (colon && sentence.matcher(before).find()) {
      // In "a wrong answer:" the name is only the last word of a sentence.
      skipIntoRemainder(token.group());
      return;
    }
    if (!colon) {
      line.add(Feature.EQUALS_SIGN);
    } else if (remainder.isDash() && !token.group().startsWith("**")) {
      line.add(Feature.RECORD_START);
    } else if (!before.isEmpty() && before.isBlank()) {
      line.add(Feature.RECORD_FIELD);
    }
    if (role.isGrid()) {
      line.add(Feature.GRID_NAME);
    }
    source.skip(token.group().length());
    if (source.atLineEnd()) {
      openName = new OpenName(name, colon, source.line());
      if (role == Role.EXPECTED) {
        line.add(Feature.ANSWER_BELOW);
      } else if (role == Role.NONE && colon) {
        line.add(Feature.HEADING);
      }
      boolean word = colon && (role == Role.NONE || role == Role.EXPECTED);
      remainder.add(word ? token.group() : "" + TokenPatterns.GAP);
      return;
    }
    boolean text = source.lookAhead(3).equals("\"\"\"") || source.lookAhead(3).equals("'''");
    int assigned = text ? 0 : statements.parseAssignment(line, targets, colon);
    if (assigned == 0) {
      if (role == Role.EXPECTED) {
        remainder.startExpectedAnswer();
      }
      remainder.add(token.group());
    } else {
      remainder.add(String.join(" ", targets.subList(0, targets.size() - assigned)));
      remainder.addValue(statements.names.get(name) instanceof Value.Puzzles, true);
    }
  }
}
