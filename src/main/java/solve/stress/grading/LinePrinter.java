package solve.stress.grading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import solve.output.Printer;
import solve.stress.Outcome;
import solve.stress.ResultWriter;
import solve.support.Wording;

/** Prints a line for each file of a class, and then the totals. */
public final class LinePrinter implements ResultWriter {
  /** One very long path does not push every verdict off the screen. */
  private static final int WIDEST_COLUMN = 72;

  private final Printer out;
  private final int width;
  private final String advice;
  private final List<Outcome.Status> statuses = new ArrayList<>();

  /** {@code advice} ends the last line, and says how to see a full report. */
  public LinePrinter(Printer out, List<String> files, String advice) {
    this.out = out;
    this.advice = advice;
    width =
        files.stream()
            .map(Wording::escaped)
            .mapToInt(Wording::width)
            .filter(each -> each <= WIDEST_COLUMN)
            .max()
            .orElse(0);
  }

  @Override
  public void write(Outcome outcome) {
    statuses.add(outcome.status());
    String file = Wording.escaped(outcome.file());
    String gap = " ".repeat(2 + Math.max(0, width - Wording.width(file)));
    out.line(file + gap + Wording.escaped(outcome.summary()));
  }

  @Override
  public void finish() {
    out.line(
        "%s passed, %s failed, %s; %s"
            .formatted(
                Collections.frequency(statuses, Outcome.Status.PASSED),
                Collections.frequency(statuses, Outcome.Status.FAILED),
                Wording.count(Collections.frequency(statuses, Outcome.Status.ERROR), "error"),
                advice));
  }
}
