package solve.input;

import solve.grid.Alphabet;

/** An open bracket, or the top level: its rows so far, its named numbers, and its latest text. */
final class Bracket {
  static final char TOP = ' ';
  private static final int LONGEST_LEAD = 400;

  private final Alphabet alphabet;
  private final char kind;
  private final Place start;
  private final Declared named = new Declared();

  /** The text since the latest row or list, with "()" for an inner bracket, "(0)" with digits. */
  private final StringBuilder lead = new StringBuilder();

  private Place leadStart;
  private Group group;

  /** The inner bracket that is the first row, if that is how it came. */
  private Group firstInner;

  /** Whether it holds statements, fields or whole puzzles, which rules out rows. */
  private boolean block;

  private boolean digits;

  Bracket(Alphabet alphabet, char kind, Place start) {
    this.alphabet = alphabet;
    this.kind = kind;
    this.start = start;
  }

  Declared named() {
    return named;
  }

  String lead() {
    return lead.toString();
  }

  Place leadStart() {
    return leadStart == null ? start : leadStart;
  }

  void clearLead() {
    lead.setLength(0);
    leadStart = null;
  }

  void addText(String text, Place place) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != ' ' && leadStart == null) {
        leadStart = place.plus(i);
      }
      if (c != ' ' || lead.length() == 0 || lead.charAt(lead.length() - 1) != ' ') {
        lead.append(c);
      }
      digits |= Chars.isDigit(c);
      block |= kind != '[' && (c == ';' || c == '=');
    }
    if (lead.length() > 2 * LONGEST_LEAD) {
      lead.replace(0, lead.length() - LONGEST_LEAD, "…");
    }
  }

  /** Passes over an inner bracket that held no row. */
  void addCode(Bracket inner) {
    addText(inner.digits ? "(0)" : "()", inner.start);
  }

  /** Notes that a whole puzzle stood here. */
  void addPuzzle() {
    block = true;
    clearLead();
  }

  /** Takes a string, and tells whether it is an item here. */
  boolean addString(Quoted string) {
    if (kind == TOP || Syntax.isValue(lead)) {
      addText("\"\"", string.place());
      return false;
    }
    beginRow(Syntax.joinsString(lead(), group == null));
    group.add(string);
    return true;
  }

  /**
   * Whether an inner bracket with one row would be a row of this one, and not a list of its own.
   */
  boolean takesRows() {
    if (kind == TOP || Syntax.isValue(lead) || Syntax.callsSolver(lead())) {
      return false;
    }
    return (group != null && !group.hasJunk())
        || (!block && Syntax.arguments(lead(), start).isEmpty());
  }

  /** Whether the text before an inner bracket is a method called on the latest row. */
  boolean endsInMethod() {
    return group != null && Syntax.isMethod(lead());
  }

  void addRow(Group inner) {
    firstInner = group == null ? inner : null;
    beginRow(Syntax.joinsBracket(lead(), group == null));
    group.add(inner);
  }

  /** Keeps the fault of an inner bracket that would be a row but for it. */
  void addFaultyRow(Group inner) {
    beginRow(true);
    group.addFaulty(inner);
  }

  private void beginRow(boolean joins) {
    if (group == null) {
      group = new Group(alphabet, kind, start);
    }
    if (!joins) {
      group.addJunk(lead(), leadStart());
    }
    clearLead();
  }

  /** Whether it is so far a list of rows and nothing else. */
  boolean isList() {
    return group != null
        && group.isMostlyCells()
        && !group.hasJunk()
        && (kind != '(' || lead.length() < 3);
  }

  /** Refuses a bracket that is still open, if it has rows that would be lost. */
  void checkClosed() {
    if (group != null
        && (group.isPlainlyGrid() || (kind == '[' && group.isMostlyCells() && !group.hasJunk()))) {
      group.checkNoFault();
      throw start.error(
          "the list that opens here is never closed; paste all of it, up to its last bracket");
    }
  }

  /** Whether it is a call with no further argument after its latest list. */
  boolean isCallOfOne() {
    return kind == '(' && lead.indexOf(",") < 0;
  }

  /** Closes the bracket, and returns its strings, or null if it has none. */
  Group close() {
    if (group == null || group.items() == 0) {
      return null;
    }
    if (!Syntax.endsList(lead())) {
      group.addJunk(lead(), leadStart());
    }
    // A call or a block around a single inner list is not a list itself.
    if (group.items() == 1
        && firstInner != null
        && (kind == '(' || (kind == '{' && group.hasJunk()))) {
      firstInner.markWrapped();
      return firstInner;
    }
    return group;
  }
}
