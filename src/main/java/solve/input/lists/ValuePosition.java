package solve.input.lists;

/** Where a value stands on its line. A value that opens its line has three freedoms. */
public enum ValuePosition {
  /** Only numbers or markup come before the value. */
  LINE_START,
  /** The value follows a name or words, or is an argument. */
  AFTER_TEXT;

  /** Whether each record of an array is passed on at once, since no call can take the array. */
  boolean streamsRecords() {
    return this == LINE_START;
  }

  /** Whether cells may have no commas between them, as NumPy prints them. */
  boolean allowsMissingCommas() {
    return this == LINE_START;
  }

  /** Whether a flat list of cells with no name may be read as a column. */
  public boolean allowsUnnamedColumn() {
    return this == LINE_START;
  }
}
