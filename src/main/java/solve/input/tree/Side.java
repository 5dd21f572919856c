package solve.input.tree;

/** Where the named numbers of a scope stand: all before their grids, or all after. */
public enum Side {
  UNKNOWN,
  BEFORE,
  AFTER
}
