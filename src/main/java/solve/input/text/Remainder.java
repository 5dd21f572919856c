package solve.input.text;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import solve.input.lists.StringScanner;
import solve.input.lists.Syntax;
import solve.input.model.Numeral;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.model.RowLikeness;
import solve.input.model.Value;
import solve.input.source.Chars;
import solve.input.source.ParseError;
import solve.input.text.Line.Feature;

/**
 * What is left of a line once its lists, assignments and calls are taken out. The remainder is
 * classified as one of:
 *
 * <ul>
 *   <li>unnamed numbers;
 *   <li>words, which are skipped;
 *   <li>code, which could change a list or leave it unused.
 * </ul>
 */
final class Remainder {
  /** A longer remainder is classified in pieces, so that a long line cannot fill the memory. */
  private static final int LONGEST = 1 << 14;

  private static final int CONTEXT = 16;
  private static final int SHORTEST_SENTENCE = 4;

  private final Line line;
  private final ReadOptions options;
  private final Map<String, Value> names;
  private final StringBuilder text = new StringBuilder();
  private boolean code;
  private boolean unsafeBesideCall;
  private boolean mentionsNum;
  private boolean inExpectedAnswer;
  private ParseError damagedListError;

  /**
   * Whether the text has only what may come before an unnamed list: numbers, commas and Markdown.
   */
  private boolean bare = true;

  Remainder(Line line, ReadOptions options, Map<String, Value> names) {
    this.line = line;
    this.options = options;
    this.names = names;
  }

  boolean isBare() {
    return bare;
  }

  boolean isDash() {
    return bare && text.toString().strip().equals("-");
  }

  /** Whether the text breaks off before an argument, as in {@code assertEquals(8,}. */
  boolean endsInsideParentheses() {
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '(') {
        depth++;
      } else if (text.charAt(i) == ')') {
        depth--;
      }
    }
    return depth > 0;
  }

  /** The end of the text, for a pattern's look-behind. */
  String context() {
    return text.substring(Math.max(0, text.length() - CONTEXT));
  }

  void add(String more) {
    for (int i = 0; i < more.length() && !line.has(Feature.WORDS); i++) {
      bare &= " \t>-*`\",x0123456789".indexOf(more.charAt(i)) >= 0;
      if (!bare && Character.isLetter(more.charAt(i))) {
        line.add(Feature.WORDS);
      }
    }
    if (text.append(more).length() > LONGEST) {
      classify();
      text.delete(0, text.length() - CONTEXT);
    }
  }

  /** Notes that the rest of the line is an expected answer, which may hold rows. */
  void startExpectedAnswer() {
    lookForRow(text);
    inExpectedAnswer = true;
  }

  /** Notes the first row among words that are about to be skipped. */
  void lookForRow(CharSequence words) {
    if (!inExpectedAnswer && line.rowAmongWords() == null) {
      line.setRowAmongWords(RowLikeness.rowAmongWords(words, options.alphabet()));
    }
  }

  /** Adds the placeholder for a value that was parsed. */
  void addValue(boolean grid, boolean named) {
    // In f(num=5), or within a string, the name is not really assigned.
    unsafeBesideCall |= named ? !line.has(Feature.CALL) && text.indexOf("(") >= 0 : grid;
    if (grid && !named && bare && text.length() > 0) {
      readNumbersBeforeList();
    }
    add(String.valueOf(grid ? TokenPatterns.GRID : TokenPatterns.GAP));
  }

  /**
   * Reads the numbers before a list. In "4 [...]" the 4 could be a case number, so it is invalid.
   */
  private void readNumbersBeforeList() {
    String before = text.toString().strip();
    List<Numeral> numbers = Numeral.allIn(text.toString(), line.place());
    if (numbers.size() > 1 || (options.takesNum() && before.endsWith(","))) {
      line.setNumbers(numbers);
      text.setLength(0);
    } else if (options.takesNum() && numbers.size() == 1) {
      line.setNumbers(List.of(Numeral.invalid(before + " [", numbers.get(0).place())));
    }
  }

  void finish() {
    List<Numeral> numbers =
        line.items().isEmpty() ? Numeral.allIn(text.toString(), line.place()) : null;
    if (numbers != null && !numbers.isEmpty()) {
      line.setNumbers(numbers);
      return;
    }
    classify();
    if (options.readsNumFromText()) {
      noteLayout();
    }
    if (line.has(Feature.CALL)
        ? unsafeBesideCall
        : code && !TokenPatterns.CREATES_SOLUTION.matcher(text).matches()) {
      line.add(Feature.CODE);
    }
    if (damagedListError != null) {
      throw damagedListError;
    }
    // Code is allowed beside rows, but code that mentions num may change it.
    if (line.has(Feature.CODE) && mentionsNum) {
      line.addNumber(Role.NUM, Numeral.invalid(line.text().strip(), line.place()));
    }
  }

  /** Notes what could part a plate from its num. */
  private void noteLayout() {
    if (!line.has(Feature.WORDS)) {
      if (TokenPatterns.SECTION_START.matcher(text).lookingAt()) {
        line.add(Feature.HEADING);
      }
    } else if (!line.items().isEmpty() && !TokenPatterns.LABELLED_DATA.matcher(text).matches()) {
      line.add(Feature.SENTENCE);
    }
  }

  private void classify() {
    boolean hasPunctuation = false;
    for (int i = 0; i < text.length() && !hasPunctuation; i++) {
      char c = text.charAt(i);
      boolean data =
          Chars.isSeparator(c)
              || c == TokenPatterns.GRID
              || c == TokenPatterns.GAP
              || c == '>'
              || c == '-';
      if (!data) {
        line.add(Feature.NOT_PLAIN_DATA);
      }
      hasPunctuation = !data && !Character.isLetterOrDigit(c) && c != '.';
    }
    if (!line.has(Feature.NOT_PLAIN_DATA)) {
      return;
    }
    lookForRow(text);
    if ((text.indexOf("]") >= 0 || text.indexOf("}") >= 0)
        && TokenPatterns.STRAY_BRACKET.matcher(text).find()) {
      damagedListError =
          line.place().error("this line closes a bracket that nothing opened; paste all of it");
    }
    for (Matcher cells = TokenPatterns.LOOSE_CELLS.matcher(text); cells.find(); ) {
      checkLooseCells(
          cells.start() == 0 ? ' ' : text.charAt(cells.start() - 1),
          cells.group(1),
          cells.group(2));
    }
    if (usesList()
        || (line.has(Feature.BRACKETED_GRID) && TokenPatterns.TOUCHES_GRID.matcher(text).find())) {
      line.add(Feature.CODE);
    }
    hasPunctuation |= text.indexOf("--") >= 0 || text.indexOf(">>") >= 0;
    boolean found =
        (hasPunctuation && TokenPatterns.CODE.matcher(text).find())
            || TokenPatterns.CODE_AT_START.matcher(text).lookingAt();
    code |= found;
    if (found || line.has(Feature.BRACKETED_GRID)) {
      unsafeBesideCall |= TokenPatterns.UNSAFE_BESIDE_CALL.matcher(text).find();
      for (Matcher name = Syntax.IDENTIFIER.matcher(text); name.find(); ) {
        unsafeBesideCall |= valueOf(name.group()) != null;
        mentionsNum |= Role.of(name.group()) == Role.NUM;
      }
    }
  }

  /** Whether the text uses a list's variable, other than as a plain word of a sentence. */
  private boolean usesList() {
    for (Matcher name = Syntax.IDENTIFIER.matcher(text); !names.isEmpty() && name.find(); ) {
      if (valueOf(name.group()) instanceof Value.Puzzles && !isWordOfSentence(name)) {
        return true;
      }
    }
    return false;
  }

  private boolean isWordOfSentence(MatchResult name) {
    Matcher word = TokenPatterns.PLAIN_WORD.matcher(text).useTransparentBounds(true);
    return word.useAnchoringBounds(false).region(name.start(), text.length()).lookingAt()
        && word.reset().results().limit(SHORTEST_SENTENCE).count() == SHORTEST_SENTENCE;
  }

  /** The value of a variable, or null. For {@code data.clear}, the variable is {@code data}. */
  private Value valueOf(String name) {
    int dot = name.lastIndexOf('.');
    return names.containsKey(name) || dot <= 0 ? names.get(name) : valueOf(name.substring(0, dot));
  }

  /** Detects what is left of a damaged list: cells that touch a bracket or an unpaired quote. */
  private void checkLooseCells(char before, String cells, String after) {
    boolean clearlyRow = RowLikeness.isClearlyRow(cells, options.alphabet());
    boolean opensList = before == '[' || before == '{';
    boolean quoted = Chars.isQuote(before);
    boolean endsItem =
        after != null
            && after.length() > 1
            && !(quoted && after.length() == 2 && after.endsWith(","));
    if (clearlyRow) {
      line.add(Feature.MENTIONS_ROW);
    }
    if ((RowLikeness.isAllCells(cells, options.alphabet()) && endsItem)
        || (clearlyRow && (opensList || quoted || after != null))
        || (opensList && cells.equals(".") && after == null)) {
      damagedListError = StringScanner.looseRow(line.place());
    }
  }
}
