package solve.input.text;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.input.lists.ValueParser;
import solve.input.model.Numeral;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.model.Value;
import solve.input.source.Chars;
import solve.input.source.Place;
import solve.input.source.QuotePrefix;
import solve.input.source.Source;
import solve.input.source.Source.Mark;
import solve.input.text.Line.Label;

/**
 * Reads a line that is neither a row nor part of a table. It searches for the next token of {@link
 * TokenPatterns}, hands data to {@link Statements}, and leaves the rest to a {@link Remainder}.
 */
public final class LineParser {
  /** How far ahead a search looks. A token must start in the first half, so that it is whole. */
  private static final int WINDOW = 1024;

  private static final int LONGEST_SIZE = 32;

  /** A name whose sign ended a line, so that its value may open the next. */
  private record OpenName(String name, boolean colon, long line) {}

  private final Source source;
  private final ReadOptions options;
  private final Consumer<PendingPuzzle> records;
  private final ValueParser values;
  private final Statements statements;

  /** The latest line, which is incomplete if an error was thrown. */
  public Line line;

  /** Where the open block comment began, or null. */
  public Place blockComment;

  /** The mark of the line comment that is being read: '#', '/', 'H' for a heading; or 0. */
  public int lineComment;

  public boolean inTripleQuotes;

  private Remainder remainder;
  private OpenName openName;

  /** How many braces of code are open. Within one, "input:" is a field and no label. */
  private long braces;

  /** Hands the records of an array to {@code records} one by one, before their line ends. */
  public LineParser(Source source, ReadOptions options, Consumer<PendingPuzzle> records) {
    this.source = source;
    this.options = options;
    this.records = records;
    values = new ValueParser(source, options);
    statements = new Statements(source, options, values);
  }

  public boolean isInComment() {
    return blockComment != null || lineComment != 0;
  }

  /** Drops the open name, and tells whether it makes what starts on a line an expected answer. */
  public boolean closeName(long lineNumber) {
    OpenName open = openName;
    openName = null;
    return open != null && open.line + 1 == lineNumber && Role.of(open.name) == Role.EXPECTED;
  }

  /** Reads up to the end of the line or a label. In an example, even a comment is data. */
  public Line read(boolean inExample) throws IOException {
    Mark start = source.mark();
    line = new Line(source.place());
    boolean comment = isInComment() && !inExample;
    if (!comment && openName == null && readPlainData()) {
      return line;
    }
    remainder = new Remainder(line, options, statements.names.keySet());
    if (source.offset() > start.offset()) {
      remainder.addValue(!line.items.isEmpty(), false);
    }
    boolean inBlock = comment && blockComment != null;
    line.hasExtras |= comment;
    if (inExample) {
      source.take(TokenPatterns.LEADING_MARKUP);
    }
    if (openName != null && !comment) {
      readValueOfOpenName();
    }
    values.prompted = source.ahead(3).equals(">>>");
    while (line.label == Label.NONE && !source.atLineEnd()) {
      source.trim();
      comment = comment ? readInComment() : readNext(inExample);
    }
    boolean kept = !line.hasList && !inBlock && source.holds(start);
    line.text = kept ? source.textFrom(start.offset()) : "";
    remainder.finish();
    return line;
  }

  /** Reads numbers or a bracket that open the line, and tells whether they fill it. */
  private boolean readPlainData() throws IOException {
    int first = source.peek();
    if (first == '[' || first == '{') {
      return statements.bareValue(line, records) && source.atLineEnd();
    }
    if (first < '1' || first > '9') {
      return false;
    }
    line.text = source.ahead(LONGEST_SIZE);
    line.numbers =
        line.text.length() < LONGEST_SIZE ? Numeral.allIn(line.text, line.place) : List.of();
    boolean plain = !line.numbers.isEmpty() && line.numbers.get(0).isValid();
    source.skip(plain ? line.text.length() : 0);
    line.numbers = plain ? line.numbers : List.of();
    return plain;
  }

  private void readValueOfOpenName() throws IOException {
    OpenName open = openName;
    boolean expected = closeName(source.line());
    QuotePrefix.skip(source);
    source.skipSpaces();
    if (expected || !open.colon || Role.of(open.name).isNumber()) {
      boolean found = statements.assignment(line, List.of(open.name), open.colon) > 0;
      remainder.add(found ? "" + TokenPatterns.GAP : expected || open.colon ? "" : "= ");
    }
  }

  /** Moves to the next token and returns its match; or moves on some way and returns null. */
  private Matcher find(String ahead, Pattern pattern, boolean keep) throws IOException {
    String context = keep ? remainder.context() : "";
    Matcher token = pattern.matcher(context + ahead);
    token.useTransparentBounds(true).useAnchoringBounds(false);
    boolean found = token.region(context.length(), context.length() + ahead.length()).find();
    int skipped = found ? token.start() - context.length() : ahead.length();
    if (skipped > WINDOW / 2 && ahead.length() == WINDOW) {
      found = false;
      skipped = WINDOW / 2;
    }
    pass(ahead.substring(0, skipped), keep);
    return found ? token : null;
  }

  private void pass(String text, boolean keep) throws IOException {
    source.skip(text.length());
    if (keep) {
      remainder.add(text);
      for (int i = 0; i < text.length(); i++) {
        braces += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' && braces > 0 ? -1 : 0;
      }
    }
  }

  /** Returns whether the comment goes on. */
  private boolean readInComment() throws IOException {
    Matcher token = find(source.ahead(WINDOW), TokenPatterns.TOKEN_IN_COMMENT, false);
    if (token == null) {
      return true;
    }
    if (lineComment == 'H' && token.group().startsWith("[")) {
      throw source.place().error("found a list in a heading, which could be a comment; move it");
    }
    pass(token.group(), false);
    line.label = token.group("input") == null ? Label.NONE : Label.INPUT;
    blockComment = token.group("close") == null ? blockComment : null;
    return isInComment();
  }

  /** Returns whether a comment has opened. */
  private boolean readNext(boolean inExample) throws IOException {
    String ahead = source.ahead(WINDOW);
    Matcher output = inExample ? TokenPatterns.OUTPUT.matcher(ahead) : null;
    if (inExample && output.find()) {
      ahead = ahead.substring(0, output.start());
      line.label = ahead.isEmpty() ? Label.OUTPUT : Label.NONE;
    }
    if (!mayHaveToken(ahead)) {
      pass(ahead.length() == WINDOW ? ahead.substring(0, WINDOW / 2) : ahead, true);
      return false;
    }
    Matcher token = find(ahead, TokenPatterns.TOKEN, true);
    if (token == null) {
      return false;
    }
    String text = token.group();
    if (token.group("input") != null && braces == 0) {
      pass(text, false);
      line.hasExtras = true;
      line.label = Label.INPUT;
    } else if (token.group("comment") != null) {
      blockComment = text.equals("/*") ? source.place() : blockComment;
      lineComment = text.equals("/*") ? 0 : source.ahead(2).equals("##") ? 'H' : text.charAt(0);
      pass(text, false);
      line.hasExtras = true;
      return true;
    } else if (token.group("markup") != null) {
      pass(text, false);
      remainder.add(" ".repeat(text.length()));
      line.hasExtras = true;
    } else {
      readData(token);
    }
    return false;
  }

  /** Spares simple prose the search. A digit could be that of "num,5". */
  private static boolean mayHaveToken(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != ' '
          && (c < 'a' || c > 'z')
          && (":=([{（#/<\"'`~".indexOf(c) >= 0 || Chars.isDigit(c))) {
        return true;
      }
    }
    return false;
  }

  private void readData(Matcher token) throws IOException {
    String text = token.group();
    if (token.group("bracket") != null || token.group("wrapper") != null) {
      if (!readBareValue()) {
        pass(text, true);
      }
    } else if (token.group("string") != null) {
      values.strings.read(true);
      values.strings.checkNotRow();
      remainder.add(values.strings.isCells() ? text : "\"\"");
    } else if (token.group("call") != null) {
      pass(text, false);
      line.hasExtras = true;
      remainder.add(statements.call(line) ? "" + TokenPatterns.GAP : text);
    } else if (token.group("quotes") != null || token.group("input") != null) {
      inTripleQuotes ^= token.group("quotes") != null;
      pass(text, true);
    } else {
      readAssignment(token);
    }
  }

  private boolean readBareValue() throws IOException {
    int items = line.items.size();
    boolean found = statements.bareValue(line, remainder.isBare() ? records : null);
    if (found) {
      remainder.addValue(line.items.size() > items, false);
    }
    return found;
  }

  private void readAssignment(Matcher token) throws IOException {
    String names = token.group("field") != null ? token.group("field") : token.group("declared");
    List<String> targets = List.of((names == null ? token.group("names") : names).split(", *", -1));
    String name = targets.get(targets.size() - 1);
    boolean colon = token.group("colon") != null || token.group("field") != null;
    line.opensRecord |= colon && remainder.isDash();
    line.hasAssignment |= !colon;
    line.namesGrid |= Role.of(name).isGrid();
    pass(token.group(), false);
    if (source.atLineEnd()) {
      openName = new OpenName(name, colon, source.line());
      boolean word = colon && (Role.of(name) == Role.NONE || Role.of(name) == Role.EXPECTED);
      remainder.add(word ? token.group() : "" + TokenPatterns.GAP);
      return;
    }
    boolean text = source.ahead(3).equals("\"\"\"") || source.ahead(3).equals("'''");
    int assigned = text ? 0 : statements.assignment(line, targets, colon);
    remainder.add(
        assigned == 0
            ? token.group()
            : String.join(" ", targets.subList(0, targets.size() - assigned)));
    if (assigned > 0) {
      remainder.addValue(statements.names.get(name) instanceof Value.Puzzles, true);
    }
  }
}
