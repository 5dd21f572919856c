package solve.input.grids;

import java.util.HashSet;
import java.util.Set;
import solve.grid.Grid;
import solve.input.grids.Listing.Shape;
import solve.input.scan.Quoted;
import solve.input.scan.Rows;
import solve.input.scan.Rows.Spelling;
import solve.input.scan.Token;
import solve.input.text.Dialect;
import solve.input.text.Likeness;
import solve.input.tree.Context;
import solve.input.tree.Node;

/**
 * Rule 8: the closed list of things that {@link Likeness} takes for rows and that are not. Its last
 * entry, the grid above with its answer marked in, is {@link MarkedCopy}. The lines that touch a
 * grid of rows come under rule 1 instead, in {@link RowLine}.
 */
public final class Harmless {
  private static final Set<String> COMPARISONS = Set.of("==", "!=", "in", "case");
  private static final Set<String> SEARCHES =
      Set.of(
          "contains",
          "includes",
          "has",
          "indexof",
          "find",
          "count",
          "equals",
          "startswith",
          "endswith",
          "strchr",
          "strcmp",
          "match",
          "matches",
          "compile",
          "assertequal",
          "assertequals",
          "strip",
          "containsrune",
          "issubset",
          "replace",
          "maketrans");
  private static final String OPPOSITES = " UD DU LR RL WE EW ";
  private static final int DIRECTIONS = 4;

  private Harmless() {}

  /** Whether the value from first to last is compared or searched. */
  static boolean isCompared(Node first, Node last) {
    // "f(list) == 8" compares what f returns.
    boolean result = last.is("(") && !last.first().isString();
    return isSearched(last) || (!result && isOperand(first, last));
  }

  /** {@code [".O"].includes(row)}, {@code row.contains(".O")} */
  private static boolean isSearched(Node value) {
    Node after = value.next();
    return (after.isMethod() && SEARCHES.contains(after.shortName()))
        || (value.isString() && SEARCHES.contains(value.parent().callee()));
  }

  /** {@code row in [".O"]} and {@code [".O"] == rows}, but not {@code for row in [".O"]}. */
  private static boolean isOperand(Node first, Node last) {
    Node before = isComparison(last.previous(), last) ? last.previous() : first.previous();
    Node after = last.next();
    boolean loop = before.is("in") && before.previous().previous().is("for");
    boolean left = (after.is("==") || after.is("in")) && isComparison(after, last);
    return !loop && (left || isComparison(before, before.next()));
  }

  /**
   * Whether a sign or a keyword compares the value beside it. In a title it does not: "Edge case",
   * "Walled in" on the line above, "== Small ==".
   */
  private static boolean isComparison(Node sign, Node value) {
    if (!sign.isAnyOf(COMPARISONS) || sign.parent().is("(")) {
      return sign.isAnyOf(COMPARISONS);
    }
    boolean sameLine = !(sign.next() == value ? value : sign).startsLine();
    if (sign.isWord()) {
      return sameLine && !(sign.is("case") && sign.previousOnLine().isWord());
    }
    return sameLine || !sign.head().isMark();
  }

  /** {@code ["."] * width}, {@code [choice("..UDLR") for ...]} */
  static boolean isFill(Listing list, Dialect dialect) {
    Node bracket = list.bracket();
    Node after = bracket.first().next();
    boolean repeated =
        bracket.nextOnLine().is("*")
            || bracket.previousOnLine().is("*")
            || after.is("*")
            || after.is("for");
    Token row = list.rows().get(0);
    boolean drawn = false;
    for (Node node = bracket.first(); node.exists() && list.junk() != null; node = node.next()) {
      drawn |= node.is("for") && isAlphabet(row.text(), dialect);
    }
    return list.rows().size() == 1 && (drawn || (repeated && row.quoted().length() == 1));
  }

  /** Whether a list names symbols or directions, as code does. */
  static boolean isSymbolList(Listing list, Site site, Dialect dialect) {
    String symbols = list.symbols().replace(",", "");
    Likeness likeness = Likeness.of(symbols, dialect);
    if (list.isFlat() || symbols.length() == 1) {
      boolean arguments = list.bracket().is("(") && symbols.length() <= 2;
      return arguments || areKindsOfCell(symbols, likeness);
    }
    boolean rectangle = !list.isOneRow() && list.fault(dialect) == null;
    if (rectangle || (list.junk() != null && list.shape() == Shape.NESTED)) {
      return likeness.isOnlyLetters() && isDirectionPairs(list, site.isAssigned());
    }
    return isAlphabet(symbols, dialect);
  }

  /** {@code ['.', 'O', 'U', 'D']}: each once, with directions in pairs. A lone O may be a maze. */
  private static boolean areKindsOfCell(String symbols, Likeness likeness) {
    if (symbols.length() == 1) {
      return likeness.goals() == 0;
    }
    int directions = likeness.cells() - likeness.dots() - likeness.goals();
    return isEachOnce(symbols) && (directions % 2 == 0 || !likeness.isAllCells());
  }

  /** Opposites that have a name, or for each direction one pair that starts with it. */
  private static boolean isDirectionPairs(Listing list, boolean named) {
    Set<String> pairs = new HashSet<>();
    boolean opposites = named;
    for (Token row : list.rows()) {
      opposites &= OPPOSITES.contains(" " + row.text() + " ");
      if (row.text().length() > 2 || !pairs.add(row.text())) {
        return false;
      }
    }
    return opposites || pairs.size() >= DIRECTIONS || list.junk() != null;
  }

  /** Whether it spells out all of a game's letters, each once and side by side: ".UDLRO". */
  private static boolean isAlphabet(String text, Dialect dialect) {
    String letters = dialect.alphabet().listed().replaceAll("[.O ]", "");
    String rest = text.replaceAll("^[^%s]*|[^%s]*$".formatted(letters, letters), "");
    return rest.length() == letters.length()
        && isEachOnce(rest)
        && rest.matches("[" + letters + "]+");
  }

  /** Whether quoted symbols name the kinds of cell, and cannot be taken for a row of this width. */
  static boolean isLegend(String symbols, int width, Dialect dialect) {
    return isEachOnce(symbols) && (symbols.length() > width || isAlphabet(symbols, dialect));
  }

  private static boolean isEachOnce(String symbols) {
    for (int i = 0; i < symbols.length(); i++) {
      if (symbols.indexOf(symbols.charAt(i)) < i) {
        return false;
      }
    }
    return true;
  }

  /** {@code ["red", "gold"]}, {@code join("..", "..")} */
  static boolean isWordsOrPath(Listing list, Dialect dialect) {
    boolean sound = list.fault(dialect) == null;
    Likeness likeness = Likeness.of(list.symbols(), dialect);
    boolean upwards = list.symbols().startsWith("..,") && likeness.goals() == 0;
    boolean path = (list.bracket().is("(") || !sound) && (upwards || likeness.isPath());
    boolean words = likeness.lowerCase() > 1 && (!sound || likeness.dots() == 0);
    return (path || words) && !list.hasUnmistakableRow(dialect);
  }

  /** {@code replace("..", ".O")} */
  static boolean isTwoArguments(Listing list) {
    Node call = list.bracket();
    return list.rows().size() == 2
        && list.shape() == Shape.STRINGS
        && !call.callee().isEmpty()
        && !ListReader.makesList(call);
  }

  public static boolean isEllipsis(String text) {
    return text.equals("...");
  }

  /** "door", "Old" */
  public static boolean isWord(String text, Dialect dialect) {
    Likeness likeness = Likeness.of(text, dialect);
    return likeness.lowerCase() > 0 && likeness.dots() == 0;
  }

  /** A string alone on its line that is a word, the game's letters, a direction or an ellipsis. */
  public static boolean isRemark(String text, Dialect dialect) {
    boolean direction = text.length() == 1 && !".O".contains(text);
    return direction || isEllipsis(text) || isWord(text, dialect) || isAlphabet(text, dialect);
  }

  /** A string within a line that is a key, is compared, or is the game's letters. */
  public static boolean isSymbolsInCode(Node string, Dialect dialect) {
    return string.next().isSign()
        || isCompared(string, string)
        || isAlphabet(string.text(), dialect);
  }

  /** {@code The row "L.R" is trapped}, under a grid with that row. The grid may be null. */
  public static boolean isQuotedRow(Node string, Grid above) {
    if (above == null || above.rows() > Quoted.HEAD || string.parent().exists()) {
      return false;
    }
    for (int row = 0; row < above.rows() && above.cols() == string.text().length(); row++) {
      if (above.text(row).equals(string.text())) {
        return true;
      }
    }
    return false;
  }

  /** A line such as "...", "R = L" or "D(R)", where no row is due. */
  public static boolean isEllipsisOrCode(String line, Dialect dialect) {
    return line.contains("=") || line.contains("(") || Likeness.of(line, dialect).isOnlyDots();
  }

  /** An ellipsis, a word or the directions, standing alone on a line among code or lists. */
  static boolean isStrayLine(Candidate rows, Context context) {
    Rows run = rows.first().token().rows();
    if (rows.first() != rows.last()
        || rows.header().hasNumbers()
        || run.grid().cells() > Quoted.HEAD) {
      return false;
    }
    String text = MarkedCopy.cellsOf(run.grid());
    boolean oneRow = run.grid().rows() == 1;
    boolean directions = text.length() == DIRECTIONS && isEachOnce(text) && text.matches("[^.O]+");
    boolean remark = context.comments() && oneRow && (run.grid().isBlank() || !text.contains("."));
    boolean thin = oneRow || run.grid().cols() == 1;
    return remark
        || (directions && thin)
        || (oneRow && ("...".startsWith(text) || run.spelling() == Spelling.WORD));
  }
}
