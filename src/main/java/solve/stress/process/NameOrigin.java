package solve.stress.process;

/** Where a name that a script found undefined would have come from. */
public enum NameOrigin {
  /** The name is mistyped, or its import was forgotten. */
  NOWHERE,
  /** The judge supplies it, and we do not. */
  JUDGE,
  /** A part of the file that was left out defines it. */
  LEFT_OUT_PART,
  /** The file defines it outside its marked region, so a judge would not have it either. */
  OUTSIDE_REGION
}
