package solve.marble;

/** What becomes of a marble put on a cell. */
public enum MarbleOutcome {
  HOLE,
  OUT_OF_STEPS,
  LEAVES,
  NOT_A_LAUNCH_POINT
}
