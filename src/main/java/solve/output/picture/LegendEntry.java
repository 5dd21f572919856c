package solve.output.picture;

/**
 * A line of a legend.
 *
 * @param inOverview the meaning when the board is too large to draw each cell; empty if the mark
 *     does not show there
 */
record LegendEntry(Mark mark, String meaning, String inOverview) {
  LegendEntry(Mark mark, String meaning) {
    this(mark, meaning, meaning);
  }
}
