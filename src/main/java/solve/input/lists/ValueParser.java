package solve.input.lists;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.model.Value;
import solve.input.model.Value.Plain;
import solve.input.model.Value.Puzzles;
import solve.input.source.Chars;
import solve.input.source.Checkpoint;
import solve.input.source.Place;
import solve.input.source.QuotePrefix;
import solve.input.source.Source;

/**
 * Parses values by recursive descent.
 *
 * <pre>
 * value   = number | string | true | false | null | [wrapper] bracket
 * bracket = "[" items "]" | "{" items "}" | "(" items ")"
 * items   = [name (":" | "=")] value, parted by commas
 * </pre>
 *
 * A bracket that does not parse counts as words if no string has come in it. After a string, the
 * failure is an error. That catches both a dropped quote and a text that is cut off.
 */
public final class ValueParser {
  private static final int DEEPEST = 64;
  private static final int MOST_ARGUMENTS = 8;
  private static final Set<String> CONSTANTS =
      Set.of("true", "false", "null", "True", "False", "None", "nil");

  /** An item of a call, with the role of its keyword. */
  public record Argument(Role role, Value value) {}

  public final StringScanner strings;

  private final Source source;
  private final ReadOptions options;
  private final Consumer<PendingPuzzle> records;

  /**
   * Whether the line began with Python's ">>>", so that its continuation lines begin with "...".
   */
  private boolean hasPythonPrompt;

  // The state of the outermost value.
  private Place outermost;

  /** Whether the value must now parse, because a string has come within its brackets. */
  private boolean committed;

  private boolean hasCommas;
  private boolean lacksCommas;
  private ValuePosition position;
  private Map<String, Value> names;

  /** Whether the value is an expected answer, whose lists are skipped unchecked. */
  private boolean inExpectedAnswer;

  /** Passes each record of an array that opens its line to {@code records}. */
  public ValueParser(Source source, ReadOptions options, Consumer<PendingPuzzle> records) {
    this.records = records;
    this.source = source;
    this.options = options;
    strings = new StringScanner(source, options);
  }

  public void startLine() throws IOException {
    hasPythonPrompt = source.lookAhead(3).equals(">>>");
  }

  /** Parses the value that starts here. If there is none, returns null and consumes nothing. */
  public Value parse(Role role, ValuePosition position) throws IOException {
    Checkpoint start = begin(position, Map.of(), role == Role.EXPECTED);
    Value value = value(0, true);
    if (value == null) {
      backtrack(start);
    }
    return value;
  }

  /**
   * Like {@link #parse}, for the arguments of a call. An argument may be one of these variables.
   */
  public List<Argument> parseArguments(Map<String, Value> names) throws IOException {
    Checkpoint start = begin(ValuePosition.AFTER_TEXT, names, false);
    outermost = source.place();
    List<Argument> arguments = new ArrayList<>(3);
    for (source.next(); skipBlanks() != ')'; ) {
      Role role = key();
      Value value = value(1, true);
      if (value == null
          || arguments.size() == MOST_ARGUMENTS
          || (skipBlanks() != ')' && !source.consumeIf(','))) {
        backtrack(start);
        return null;
      }
      arguments.add(new Argument(role == null ? Role.NONE : role, value));
    }
    source.next();
    return arguments;
  }

  private Checkpoint begin(
      ValuePosition position, Map<String, Value> names, boolean inExpectedAnswer) {
    this.position = position;
    this.names = names;
    this.inExpectedAnswer = inExpectedAnswer;
    outermost = null;
    committed = false;
    hasCommas = false;
    lacksCommas = false;
    return source.checkpoint();
  }

  private void backtrack(Checkpoint start) throws IOException {
    if (!committed && source.canResetTo(start)) {
      source.reset(start);
      return;
    }
    Place opening = outermost == null ? new Place(start.line(), start.column()) : outermost;
    if (source.peek() == Source.END) {
      throw ParseErrors.neverClosed(opening);
    }
    String found = source.atLineEnd() ? "the line's end" : ParseErrors.quoted(source.lookAhead(20));
    String advice = "look for a missing quote, comma or bracket, and write out every row";
    throw source.place().error("found %s in the list at %s; %s".formatted(found, opening, advice));
  }

  /** Parses one value. Returns null at the first character that does not fit the grammar. */
  private Value value(int depth, boolean needsText) throws IOException {
    Place start = depth > 0 && source.peek() == '&' ? source.place() : null;
    if (source.consumeIf('&') && start != null && source.match(Syntax.ESCAPED_QUOTE) != null) {
      throw start.error("found HTML's escape for a quote; paste the text as a browser shows it");
    }
    int c = Chars.fold(source.peek());
    Value value;
    if (c == '"' || c == '\'' || (c == '`' && depth > 0)) {
      committed |= depth > 0;
      value = strings.read(needsText) ? Plain.STRING : null;
    } else if (Chars.isDigit(c) || c == '-') {
      return number();
    } else if (c == '{' || c == '(' || (c == '[' && !startsGoType())) {
      value = bracket(depth + 1, c == '(');
    } else {
      value = wrapperOrName(depth);
    }
    while (value != null && source.peek() == '.' && source.consumeIf(Syntax.METHOD) != null) {
      // Rust and Java convert a row with a method.
    }
    return value;
  }

  /** Whether the "[" starts a Go type, as in {@code []string} or {@code [3][4]rune}. */
  private boolean startsGoType() throws IOException {
    String ahead = source.lookAhead(8);
    int after = ahead.indexOf(']') + 1;
    return after > 0
        && after < ahead.length()
        && (ahead.charAt(after) == '[' || Character.isLetter(ahead.charAt(after)))
        && source.match(Syntax.WRAPPER) != null;
  }

  private Numeral number() throws IOException {
    Place place = source.place();
    long from = source.offset();
    int last = source.consumeIf('-') ? '-' : 0;
    if (!Chars.isDigit(source.peek())) {
      return null;
    }
    // Read all of a number such as 1e+6 or 10⁶, so that it is refused and not cut short.
    while (Chars.isInWord(source.peek())
        || Chars.isOtherNumeral(source.peek())
        || ((last | ' ') == 'e' && "+-".indexOf(source.peek()) >= 0)) {
      last = source.next();
    }
    return Numeral.of(source.textFrom(from), place);
  }

  private Value wrapperOrName(int depth) throws IOException {
    Matcher wrapper = source.consumeIf(Syntax.WRAPPER);
    if (wrapper != null) {
      return bracket(depth + 1, source.peek() == '(' && wrapper.group("maker") == null);
    }
    if (depth > 0 && source.consumeIf(Syntax.STRUCT_NAME) != null) {
      return bracket(depth + 1, false);
    }
    Matcher name = source.match(Syntax.IDENTIFIER);
    Value value =
        name == null
            ? null
            : CONSTANTS.contains(name.group()) ? Plain.OTHER : names.get(name.group());
    source.skip(value == null ? 0 : name.end());
    return value;
  }

  /**
   * Parses a bracket. With {@code unwrap}, a lone item is returned as it is, for {@code
   * list("..O")}.
   */
  private Value bracket(int depth, boolean unwrap) throws IOException {
    Place place = source.place();
    if (outermost == null) {
      outermost = place;
    }
    if (depth > DEEPEST) {
      throw place.fatalError("brackets are nested past the limit of " + DEEPEST + "; remove some");
    }
    int opener = Chars.fold(source.next());
    int closer = opener == '(' ? ')' : opener + 2;
    BracketContents bracket = new BracketContents(options, strings, place);
    for (boolean first = true; skipBlanks() != closer; first = false) {
      committed |= opener != '(' && source.peek() == Source.END;
      Place at = source.place();
      Role role = key();
      Value value = role == null ? value(depth, !bracket.list.looksLikeGrid()) : null;
      int next = value == null ? 0 : skipBlanks();
      if (value == Plain.STRING && (next == ':' || next == '=')) {
        role = Role.of(strings.text);
        source.next();
      }
      if (role == null && value != null && first && unwrap && source.consumeIf(closer)) {
        return value;
      }
      value =
          role == null
              ? add(bracket, value, at, depth == 1 && opener == '[')
              : addNamed(bracket, role, at, depth);
      if (value == null || (skipBlanks() != closer && !consumeSeparator(value, depth))) {
        return null;
      }
    }
    source.next();
    return inExpectedAnswer ? Plain.OTHER : bracket.build(source.line());
  }

  private Value add(BracketContents bracket, Value value, Place at, boolean inArray)
      throws IOException {
    if (value == null || inExpectedAnswer) {
      return value;
    }
    boolean streams = inArray && position.streamsRecords();
    if (streams && value instanceof Puzzles record && bracket.canStreamRecord()) {
      record.list().forEach(records);
      bracket.add(Plain.RECORDS, at);
    } else {
      bracket.add(value, at);
    }
    if (value == Plain.STRING && !lacksCommas) {
      hasCommas |= bracket.list.addMore(strings);
    }
    return value;
  }

  private Value addNamed(BracketContents bracket, Role role, Place at, int depth)
      throws IOException {
    boolean outer = inExpectedAnswer;
    inExpectedAnswer |= role == Role.EXPECTED;
    skipBlanks();
    Value value = value(depth, true);
    if (value != null && !inExpectedAnswer) {
      bracket.addNamed(role, value, at);
    }
    inExpectedAnswer = outer;
    return value == null ? null : Plain.OTHER;
  }

  /**
   * Consumes an unquoted key with its ":" or "=", and returns its role. Returns null if there is
   * none.
   */
  private Role key() throws IOException {
    int c = source.peek();
    boolean name = c != '"' && (Character.isLetter(c) || "_$.".indexOf(c) >= 0);
    Matcher key = name ? source.consumeIf(Syntax.KEY) : null;
    if (key != null) {
      skipBlanks();
    }
    return key == null ? null : Role.of(key.group(1));
  }

  /**
   * Consumes a comma, or accepts that there are none, as in NumPy's {@code [['.' 'O'] ['R' 'L']]}.
   */
  private boolean consumeSeparator(Value item, int depth) throws IOException {
    if (!lacksCommas && source.consumeIf(',')) {
      hasCommas = true;
      return true;
    }
    boolean cell = depth == 2 && item == Plain.STRING && strings.row.length() == 1;
    boolean row = depth == 1 && item instanceof Value.StringList list && list.grid() == null;
    lacksCommas = !hasCommas && position.allowsMissingCommas() && (cell || row);
    return lacksCommas;
  }

  /** Skips spaces, line ends, comments and markup, and returns the next character. */
  private int skipBlanks() throws IOException {
    if (committed) {
      source.discardConsumed();
    }
    while (true) {
      int c = source.peek();
      source.trim();
      if (c == '\n') {
        source.next();
        QuotePrefix.skip(source);
        source.skip(hasPythonPrompt && source.lookAhead(3).equals("...") ? 3 : 0);
      } else if (Chars.isSpace(c)) {
        source.next();
      } else if (c == '#' || (c == '/' && source.lookAhead(2).matches("/[/*]"))) {
        skipComment(source.lookAhead(2).equals("/*"));
      } else if (c != '<' || source.consumeIf(Syntax.HTML_TAG) == null) {
        return Chars.fold(c);
      }
    }
  }

  private void skipComment(boolean block) throws IOException {
    source.skip(block ? 2 : 0);
    while (source.peek() != Source.END && (block || !source.atLineEnd())) {
      source.trim();
      if (source.next() == '*' && block && source.consumeIf('/')) {
        return;
      }
    }
  }
}
