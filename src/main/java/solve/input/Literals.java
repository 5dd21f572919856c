package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.grid.SolveException;
import solve.input.Declared.Name;
import solve.input.Outbox.Draft;

/** Follows the brackets of a text, tells its grids from its code, and gives each its numbers. */
final class Literals implements Tokens {
  private static final int DEEPEST = 64;
  private static final int MOST_LINES_ABOVE = 3;

  private final Dialect dialect;
  private final Outbox outbox;

  /** The top level, then every open bracket. */
  private final List<Bracket> brackets = new ArrayList<>();

  /** The latest lines of nothing but numbers, and how deep in brackets they stood. */
  private final List<List<Numeral>> linesAbove = new ArrayList<>();

  private int depthOfLinesAbove;

  /** The depth at which names still count for the latest grid, and whether that grid is alone. */
  private int scope;

  private boolean aloneInScope;

  /** A num named after a grid that had one, until another grid claims it. */
  private Numeral leftOver;

  /** The latest line that had text but named no number. Older names yield to newer numbers. */
  private long proseLine;

  /** The lists that could be code or a grid: how many, and the first. */
  private int doubtfulLists;

  private Group doubtful;

  // The current line: its tokens, its only text, and what it has given.
  private int tokens;
  private String firstText;
  private Place textPlace;
  private boolean namedNumber;
  private boolean endedGrid;
  private boolean justAfterGrid;

  Literals(Dialect dialect, Outbox outbox) {
    this.dialect = dialect;
    this.outbox = outbox;
    brackets.add(new Bracket(dialect.alphabet(), Bracket.TOP, null));
  }

  private int depth() {
    return brackets.size() - 1;
  }

  private Bracket innermost() {
    return brackets.get(depth());
  }

  boolean insideList() {
    return innermost().isList();
  }

  @Override
  public void text(String text, Place place) {
    Bracket bracket = innermost();
    if (!text.isBlank()) {
      if (justAfterGrid && Syntax.isArithmetic(text)) {
        throw outbox.withdraw(arithmetic(place));
      }
      // A name at the end of one line has its value at the start of the next.
      String carried = tokens == 0 && Syntax.awaitsValue(bracket.lead()) ? bracket.lead() : "";
      for (Assignment found :
          Assignment.find(carried + text, place.plus(-carried.length()), dialect)) {
        if (found.number().place().column() >= place.column()) {
          assign(found);
        }
      }
      firstText = tokens++ == 0 ? text : null;
      textPlace = place;
      justAfterGrid = false;
    }
    bracket.addText(text, place);
  }

  private static SolveException arithmetic(Place place) {
    return place.error("the list is part of a calculation; write out all of its rows in one list");
  }

  private void assign(Assignment found) {
    namedNumber = true;
    if (depth() == scope && outbox.offer(found.name(), found.number())) {
      return;
    }
    Declared named = innermost().named();
    if (isStale(named)) {
      named.put(found.name(), found.number());
    } else {
      named.add(found.name(), found.number());
    }
    if (found.name() == Name.NUM && found.statement() && depth() == scope) {
      leftOver = found.number();
    }
  }

  private boolean isStale(Declared named) {
    return named.has(Name.NUM) && named.get(Name.NUM).place().line() < proseLine;
  }

  private void token(Place place) {
    tokens++;
    firstText = null;
    textPlace = place;
    justAfterGrid = false;
  }

  @Override
  public void string(Quoted string) {
    token(string.place());
    innermost().addString(string);
  }

  @Override
  public void open(char bracket, Place place) {
    token(place);
    if (depth() == DEEPEST) {
      throw place.error(
          "brackets nested this deep are past the limit of " + DEEPEST + "; remove some");
    }
    brackets.add(new Bracket(dialect.alphabet(), bracket, place));
  }

  @Override
  public void close(char bracket, Place place) {
    token(place);
    if (depth() == 0) {
      if (bracket == ']' && endedGrid) {
        throw outbox.withdraw(
            place.error("found a ] that closes nothing; check the list's brackets"));
      }
      return;
    }
    Bracket closed = brackets.remove(depth());
    if (depth() < depthOfLinesAbove) {
      linesAbove.clear();
    }
    leaveScope(closed);
    Group group = closed.close();
    Bracket outer = innermost();
    if (group == null || (outer.endsInMethod() && !group.isMostlyCells())) {
      outer.addCode(closed);
    } else if (group.isOneRow() && outer.takesRows()) {
      outer.addRow(group);
    } else if (isGrid(group, outer)) {
      addGrid(group);
    } else if (group.isMostlyCells() && group.hasFault() && outer.takesRows()) {
      outer.addFaultyRow(group);
    } else {
      if (group.isMostlyCells()
          && !group.hasJunk()
          && (group.bracket() != '(' || group.items() > 1)) {
        doubtful = doubtfulLists++ == 0 ? group : doubtful;
      }
      outer.addCode(closed);
    }
  }

  /** When the bracket around a grid closes, no later name is that grid's. */
  private void leaveScope(Bracket closed) {
    if (depth() + 1 == scope) {
      boolean widens = outbox.lacksNum() && closed.wrapsPuzzle(aloneInScope);
      scope = depth();
      if (!widens) {
        settle();
      }
    } else if (depth() == scope && outbox.lacksNum() && closed.named().has(Name.NUM)) {
      outbox.offer(Name.NUM, closed.named().get(Name.NUM));
    }
  }

  private void settle() {
    if (leftOver != null) {
      outbox.addLeftOver(leftOver);
      leftOver = null;
    }
    outbox.release();
  }

  /** A list like {@code ["U", "D"]} or {@code ("O")} is a grid only if its place says so. */
  private boolean isGrid(Group group, Bracket outer) {
    if (group.isPlainlyGrid()) {
      return true;
    }
    if (group.hasJunk() && group.bracket() != '[') {
      return false;
    }
    boolean bare = depth() == 0 && Syntax.isBare(outer.lead());
    if (!group.isMostlyCells()) {
      return bare && !linesAbove.isEmpty() && group.bracket() == '[';
    }
    return bare
        || !unnamedNumbers().isEmpty()
        || (group.bracket() != '(' && Syntax.namesPuzzle(outer.lead()));
  }

  private List<List<Numeral>> unnamedNumbers() {
    Bracket outer = innermost();
    List<List<Numeral>> arguments =
        depth() == 0 ? List.of() : Syntax.arguments(outer.lead(), outer.leadStart());
    return arguments.isEmpty() && depth() == depthOfLinesAbove ? linesAbove : arguments;
  }

  private void addGrid(Group group) {
    checkListsClosed();
    String lead = innermost().lead();
    if (lead.stripTrailing().endsWith("+") && !lead.isBlank() && !Syntax.isBare(lead)) {
      throw arithmetic(group.start());
    }
    List<List<Numeral>> unnamed = unnamedNumbers();
    Declared declared = claimNamed(!unnamed.isEmpty());
    declared.addUnnamed(unnamed, dialect);
    outbox.add(new Draft(group.grid(declared), group.start(), declared));
    linesAbove.clear();
    innermost().addPuzzle();
    scope = depth();
    aloneInScope = !lead.contains(",");
    endedGrid = true;
    justAfterGrid = true;
  }

  private Declared claimNamed(boolean dropStale) {
    Declared declared = new Declared();
    for (int i = depth(); i >= 0; i--) {
      declared.takeFrom(brackets.get(i).named());
    }
    leftOver = null;
    return dropStale && isStale(declared) ? new Declared() : declared;
  }

  private void checkListsClosed() {
    for (Bracket bracket : brackets) {
      if (bracket.holdsRows()) {
        throw bracket
            .start()
            .error(
                "the list that opens here is never closed; paste all of it, up to its last bracket");
      }
    }
  }

  @Override
  public void endOfLine() {
    Bracket bracket = innermost();
    if (tokens > 0) {
      List<Numeral> numbers =
          firstText == null || namedNumber ? List.of() : Numeral.ofLine(firstText, textPlace);
      boolean continues = Syntax.awaitsValue(bracket.lead());
      if (!numbers.isEmpty()) {
        addLineAbove(numbers);
      } else if (!namedNumber && !continues && depth() <= depthOfLinesAbove) {
        linesAbove.clear();
      }
      if (numbers.isEmpty() && !namedNumber && !continues && depth() == 0) {
        proseLine = textPlace.line();
      }
      if (depth() == 0 && !continues) {
        bracket.clearLead();
      }
      if (!endedGrid && leftOver == null && outbox.isSettled()) {
        outbox.release();
      }
    }
    bracket.addText(" ", textPlace);
    tokens = 0;
    namedNumber = false;
    endedGrid = false;
    justAfterGrid = false;
  }

  private void addLineAbove(List<Numeral> numbers) {
    if (depth() != depthOfLinesAbove) {
      linesAbove.clear();
    } else if (linesAbove.size() == MOST_LINES_ABOVE) {
      linesAbove.remove(0);
    }
    linesAbove.add(numbers);
    depthOfLinesAbove = depth();
  }

  /** Whether a size stands above, so that rows are due. */
  boolean hasSizeAbove() {
    return widthAbove() >= 0;
  }

  /** The width that a header line directly above declares, or -1. */
  int widthAbove() {
    List<Numeral> header =
        linesAbove.size() == 0 ? List.of() : linesAbove.get(linesAbove.size() - 1);
    return header.size() < 2 || depthOfLinesAbove > 0
        ? -1
        : (int) Math.min(header.get(1).value(), Integer.MAX_VALUE);
  }

  /** The numbers for a block of rows that begins here. Brackets left open by prose are dropped. */
  Declared claimForRows() {
    checkListsClosed();
    Declared declared = claimNamed(!linesAbove.isEmpty());
    declared.addHeader(linesAbove, dialect);
    linesAbove.clear();
    brackets.subList(1, brackets.size()).clear();
    innermost().clearLead();
    scope = 0;
    return declared;
  }

  /** Ends the text. A doubtful list is the puzzle if there is nothing else it could be. */
  void finish() {
    checkListsClosed();
    if (outbox.grids() == 0 && doubtfulLists == 1 && doubtful.hasBlankOrGoal()) {
      Declared declared = claimNamed(false);
      outbox.add(new Draft(doubtful.grid(declared), doubtful.start(), declared));
    }
    settle();
  }

  SolveException noGrid(Place start) {
    return doubtful != null
        ? doubtful
            .start()
            .error(
                "this list could be code or a grid; if it is the grid, put it on a line of its own")
        : start.error(
            "found no grid; give a row of "
                + dialect.alphabet().listed()
                + " on each line, or a list of quoted rows in brackets");
  }
}
