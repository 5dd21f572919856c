package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.grid.SolveException;
import solve.input.Declared.Name;
import solve.input.Outbox.Draft;

/** Follows the brackets of a text, finds the lists in it, and gives each grid its numbers. */
final class Literals implements Tokens {
  private static final int DEEPEST = 64;

  private final Dialect dialect;
  private final Outbox outbox;
  private final Sorter sorter = new Sorter();
  private final LinesAbove linesAbove = new LinesAbove();
  private final LooseRows looseRows;

  /** The top level, then every open bracket. */
  private final List<Bracket> brackets = new ArrayList<>();

  /** The depth at which names still count for the latest grid, and the text before that grid. */
  private int scope;

  private String gridLead = "";

  /** A num given after a grid, until another grid claims it. */
  private Numeral leftOver;

  /** The latest line that had text but named no number. Older names yield to newer numbers. */
  private long proseLine;

  // The current line: its tokens, its only text, and what it has given.
  private int tokens;
  private String onlyText;
  private Place latest;
  private boolean namedNumber;
  private boolean endedGrid;
  private boolean justAfterGrid;

  Literals(Dialect dialect, Outbox outbox) {
    this.dialect = dialect;
    this.outbox = outbox;
    looseRows = new LooseRows(dialect.alphabet());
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

  boolean insideBrackets() {
    return depth() > 0;
  }

  /** The width that a size header directly above declares, or -1. */
  int widthAbove() {
    return linesAbove.width();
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
      looseRows.text(text, place);
      token(place);
      onlyText = tokens == 1 ? text : null;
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
    onlyText = null;
    latest = place;
    justAfterGrid = false;
  }

  @Override
  public void string(Quoted string) {
    token(string.place());
    if (!innermost().addString(string)) {
      looseRows.string(string);
    }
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
    linesAbove.clearFrom(depth() + 1);
    leaveScope(closed);
    Group group = closed.close();
    Bracket outer = innermost();
    if (group == null || (outer.endsInMethod() && !group.isMostlyCells())) {
      outer.addCode(closed);
    } else if (group.isOneRow() && outer.takesRows()) {
      outer.addRow(group);
    } else if (sorter.isGrid(group, outer.lead(), isBare(), !unnamedNumbers().isEmpty())) {
      addGrid(group);
    } else if (group.isMostlyCells() && group.hasFault() && outer.takesRows()) {
      outer.addFaultyRow(group);
    } else {
      sorter.passOver(group, outer.lead());
      outer.addCode(closed);
    }
  }

  private boolean isBare() {
    return depth() == 0 && Syntax.isBare(innermost().lead());
  }

  /** When the bracket around a grid closes, no later name is that grid's. */
  private void leaveScope(Bracket closed) {
    if (depth() + 1 == scope) {
      scope = depth();
      if (!(outbox.lacksNum() && closed.isCallOfOne() && !gridLead.contains(","))) {
        settle();
      }
    } else if (depth() == scope && outbox.lacksNum() && closed.named().has(Name.NUM)) {
      outbox.offer(Name.NUM, closed.named().get(Name.NUM));
    } else if (dialect.needsNum()
        && outbox.isSettled()
        && Syntax.passesOn(closed.lead(), gridLead)) {
      // As in play(4, plate): no source of a num, but reason to doubt another.
      leftOver = Syntax.arguments(closed.lead(), closed.leadStart()).get(0).get(0);
    }
  }

  private void settle() {
    if (leftOver != null) {
      outbox.addLeftOver(leftOver);
      leftOver = null;
    }
    outbox.release();
  }

  /** Ends a grid of rows at an empty line; a num under its rows is its own if it had none. */
  void settleRows() {
    if (outbox.lacksNum() && leftOver != null) {
      outbox.addLeftOver(claimNamed(false).get(Name.NUM));
    }
    outbox.release();
  }

  private List<List<Numeral>> unnamedNumbers() {
    Bracket outer = innermost();
    List<List<Numeral>> arguments =
        depth() == 0 ? List.of() : Syntax.arguments(outer.lead(), outer.leadStart());
    return arguments.isEmpty() ? linesAbove.at(depth()) : arguments;
  }

  private void addGrid(Group group) {
    checkNothingIsLost();
    String lead = innermost().lead();
    if (lead.stripTrailing().endsWith("+") && !Syntax.isBare(lead)) {
      throw arithmetic(group.start());
    }
    List<List<Numeral>> unnamed = unnamedNumbers();
    if (sorter.mayBeNextRow(group, isBare() && unnamed.isEmpty())) {
      throw outbox.withdraw(
          group
              .start()
              .error(
                  "this list of cells and the one before it may be rows of one grid; put one pair of brackets around them all"));
    }
    boolean namedHere = innermost().named().has(Name.NUM);
    Declared declared = claimNamed(!unnamed.isEmpty());
    declared.addUnnamed(unnamed, dialect);
    String other = Syntax.otherArgument(lead);
    if (declared.has(Name.NUM)
        && depth() > 0
        && !namedHere
        && unnamed.isEmpty()
        && !other.isEmpty()) {
      declared.add(Name.NUM, new Numeral(other, innermost().leadStart()));
    }
    outbox.add(new Draft(group.grid(declared), group.start(), declared));
    linesAbove.clearFrom(0);
    innermost().addPuzzle();
    scope = depth();
    gridLead = lead;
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

  /** Before a grid is answered, no list before it may be open or in doubt. */
  private void checkNothingIsLost() {
    sorter.checkNoDoubt();
    for (Bracket bracket : brackets) {
      bracket.checkClosed();
    }
  }

  @Override
  public void endOfLine() {
    Bracket bracket = innermost();
    if (tokens > 0) {
      List<Numeral> numbers =
          onlyText == null || namedNumber ? List.of() : Numeral.ofLine(onlyText, latest);
      boolean continues = Syntax.awaitsValue(bracket.lead());
      if (!numbers.isEmpty()) {
        linesAbove.add(numbers, depth());
      } else if (!namedNumber && !continues) {
        linesAbove.clearFrom(depth());
        proseLine = depth() == 0 ? latest.line() : proseLine;
      }
      if (depth() == 0 && !continues) {
        bracket.clearLead();
      }
      if (!endedGrid && leftOver == null && outbox.isSettled()) {
        outbox.release();
      }
    }
    bracket.addText(" ", latest);
    tokens = 0;
    namedNumber = false;
    endedGrid = false;
    justAfterGrid = false;
  }

  /** The numbers for a block of rows that begins here. Brackets left open by prose are dropped. */
  Declared claimForRows() {
    checkNothingIsLost();
    Declared declared = claimNamed(!linesAbove.at(depth()).isEmpty());
    declared.addHeader(linesAbove.at(depth()), dialect);
    linesAbove.clearFrom(0);
    brackets.subList(1, brackets.size()).clear();
    innermost().clearLead();
    scope = 0;
    gridLead = "";
    return declared;
  }

  /** Ends the text, and with it the wait for numbers. */
  void finish() {
    for (Bracket bracket : brackets) {
      bracket.checkClosed();
    }
    Group only = outbox.grids() == 0 ? sorter.onlyCandidate() : null;
    if (only != null) {
      Declared declared = claimNamed(false);
      outbox.add(new Draft(only.grid(declared), only.start(), declared));
    }
    settle();
    if (only == null) {
      sorter.checkNoDoubt();
    }
    if (Syntax.awaitsValue(innermost().lead()) && Syntax.namesPuzzle(innermost().lead())) {
      throw latest.error("the input ends before the grid that this line names; paste all of it");
    }
  }
}
