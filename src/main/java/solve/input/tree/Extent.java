package solve.input.tree;

/** How far a passage goes. */
public enum Extent {
  PART,
  REST_OF_TEXT
}
