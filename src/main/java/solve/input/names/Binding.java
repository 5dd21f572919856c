package solve.input.names;

import solve.input.tree.Node;
import solve.input.tree.Numeral;

/**
 * A name that is given a value: an assignment, a field, a label, a parameter or a loop variable.
 * Two bindings are the same only if they are one object.
 */
public final class Binding {
  /** How a binding is written. */
  public enum Style {
    /** On its own, as in code or a statement's "Input:". */
    STATEMENT,
    /** In passing, as in "with num = 2 it fails". */
    MENTION,
    /** A store into part of a variable, as in {@code data[0] = ...}. */
    STORE
  }

  private final Node name;
  private final Node value;
  private final Style style;
  private final Numeral number;

  Binding(Node name, Node value, Style style, Numeral number) {
    this.name = name;
    this.value = value;
    this.style = style;
    this.number = number;
  }

  /** One whose value only running the code would tell. */
  static Binding unknown(Node name, String what) {
    return new Binding(name, Node.NONE, Style.STATEMENT, Numeral.unclear(what, name.place()));
  }

  public Binding with(Style otherStyle, Numeral otherNumber) {
    return new Binding(name, value, otherStyle, otherNumber);
  }

  public Node name() {
    return name;
  }

  /** The first node of its value. */
  public Node value() {
    return value;
  }

  public Style style() {
    return style;
  }

  /** Its value as a number, plain or not. */
  public Numeral number() {
    return number;
  }

  /** Whether it is an assignment, and not a label or a field. */
  public boolean assigns() {
    return !value.previous().is(":") && !value.previous().is("=>");
  }
}
