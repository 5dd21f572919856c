package solve.stress;

/** A place that outcomes go to: the terminal, JSON, the reports or the CSV. They come in order. */
public interface ResultWriter {
  void write(Outcome outcome);

  /** Called after the last outcome, unless the run was cut short. */
  default void finish() {}
}
