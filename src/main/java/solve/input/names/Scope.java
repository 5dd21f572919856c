package solve.input.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.input.names.Binding.Style;
import solve.input.tree.Node;
import solve.input.tree.Numeral;

/** A stretch of text in which names hold: a bracket, an indented block, or the whole passage. */
public final class Scope {
  enum Kind {
    BRACKET,
    FUNCTION,
    /** The body of an {@code if} or a loop, whose assignments outlast it. */
    BRANCH
  }

  private final Scope parent;
  private final Kind kind;

  /** The bracket, or the keyword that starts the block. */
  private final Node opener;

  /** The index of the first node past it. A keyword's block may end sooner, by its indentation. */
  private final int endIndex;

  private Map<String, Binding> variables = Map.of();
  private List<Binding> numbers = List.of();

  /** The assignment whose value is being read, where its name still means what it did before. */
  private Binding unfinished;

  /** Whether it has rows in it, at any depth, to which its numbers then belong. */
  private boolean holdsCells;

  /** Whether a semicolon stands directly in it. */
  private boolean holdsStatements;

  Scope(Scope parent, Kind kind, Node opener, int endIndex) {
    this.parent = parent;
    this.kind = kind;
    this.opener = opener;
    this.endIndex = endIndex;
  }

  /** The scope around this one, or null. */
  public Scope parent() {
    return parent;
  }

  /** The bindings in it of a grid's numbers, in reading order. */
  public List<Binding> numbers() {
    return numbers;
  }

  /** Opens a bracket, or the block that a keyword at the start of a line begins. */
  Scope open(Kind inner, Node node) {
    // The braces of a branch are part of it.
    boolean body = kind == Kind.BRANCH && node.is("{") && node.parent() == opener.parent();
    return new Scope(
        this, body ? Kind.BRANCH : inner, node, node.isBracket() ? node.endIndex() : endIndex);
  }

  boolean endsBefore(Node node) {
    if (node.index() >= endIndex || parent == null || opener.isBracket()) {
      return node.index() >= endIndex;
    }
    return node.startsLine()
        && node.parent() == opener.parent()
        && node.token().column() <= opener.token().column()
        && !node.is("{");
  }

  /** Takes note of a node that stands directly in it. */
  void pass(Node node) {
    holdsCells |= node.isRows() || (node.isCells() && node.token().quoted().length() > 1);
    holdsStatements |= node.is(";");
    if (unfinished != null
        && node != unfinished.value()
        && (node.isSeparator() || node.startsLine())) {
      finishAssignment();
    }
  }

  private void finishAssignment() {
    if (unfinished != null) {
      define(unfinished);
      unfinished = null;
    }
  }

  void assign(Binding binding) {
    finishAssignment();
    unfinished = binding;
  }

  void define(Binding binding) {
    variables = variables.isEmpty() ? new HashMap<>() : variables;
    variables.put(Names.variable(binding.name()), binding);
  }

  void addNumber(Binding binding) {
    numbers = numbers.isEmpty() ? new ArrayList<>() : numbers;
    numbers.add(binding);
  }

  Binding find(String variable) {
    Binding found = null;
    for (Scope scope = this; found == null && scope != null; scope = scope.parent) {
      found = scope.variables.get(variable);
    }
    return found;
  }

  /** Ends it, and returns the scope around it with what that still sees of it. */
  Scope close() {
    finishAssignment();
    parent.holdsCells |= holdsCells;
    if (kind == Kind.BRANCH) {
      for (Binding binding : variables.values()) {
        parent.define(afterBranch(binding));
      }
    }
    for (Binding number : holdsCells ? List.<Binding>of() : numbers) {
      if (kind == Kind.BRANCH) {
        Binding after = parent.variables.get(Names.variable(number.name()));
        parent.addNumber(after != null && after.name() == number.name() ? after : number);
      } else if (isAside()) {
        parent.addNumber(number.with(Style.MENTION, number.number()));
      }
    }
    return parent;
  }

  /** As in "My plate (num = 4):". */
  private boolean isAside() {
    return kind == Kind.BRACKET && !holdsStatements && !opener.is("[");
  }

  /** A branch may not be taken, so a number that it changes could be either. */
  private Binding afterBranch(Binding binding) {
    Binding before = parent.find(Names.variable(binding.name()));
    Numeral either = before == null ? binding.number() : binding.number().or(before.number());
    return either.value() == binding.number().value()
        ? binding
        : binding.with(binding.style(), either);
  }
}
