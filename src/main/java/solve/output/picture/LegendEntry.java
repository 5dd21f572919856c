package solve.output.picture;

/** A line of a legend. */
record LegendEntry(Mark mark, String meaning) {}
