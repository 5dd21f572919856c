package solve.stress.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.output.OutputFile;
import solve.stress.Outcome;
import solve.stress.ResultWriter;
import solve.stress.StressResult;
import solve.support.Wording;

/** Collects a row for each outcome, and at the end writes them as an RFC 4180 file. */
public final class CsvSheet implements ResultWriter {
  /** Without the byte order mark, Excel does not read the file as UTF-8. */
  private static final String HEADER =
      "\uFEFFsubmission,file,verdict,passed,runs,tested,notes,message\r\n";

  /**
   * The place before a sign that starts a formula. Where the list separator is a semicolon, a
   * spreadsheet also starts a cell after each semicolon.
   */
  private static final Pattern BEFORE_FORMULA =
      Pattern.compile("(?<=^|;)(?=[\\s\"]*[-=+@\uFF0D\uFF1D\uFF0B\uFF20])");

  private final OutputFile file;
  private final StringBuilder text = new StringBuilder(HEADER);

  public CsvSheet(OutputFile file) {
    this.file = file;
  }

  @Override
  public void write(Outcome outcome) {
    List<String> cells =
        new ArrayList<>(List.of(outcome.submission(), outcome.file(), outcome.verdict()));
    if (outcome instanceof Outcome.Tested tested) {
      StressResult result = tested.result();
      cells.add(result.passed().map(String::valueOf).orElse(""));
      cells.add(String.valueOf(result.runs()));
      cells.add(result.tested());
      cells.add(
          result.notes().stream()
              .map(note -> Wording.label(note.kind()) + ": " + note.text())
              .collect(Collectors.joining(" | ")));
    } else {
      cells.addAll(List.of("", "", "", ""));
    }
    cells.add(outcome.status() == Outcome.Status.PASSED ? "" : outcome.summary());
    text.append(cells.stream().map(CsvSheet::cell).collect(Collectors.joining(","))).append("\r\n");
  }

  static String cell(String value) {
    String safe = BEFORE_FORMULA.matcher(Wording.escaped(value)).replaceAll("'");
    return safe.matches("[^\",;]*") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
  }

  @Override
  public void finish() {
    file.write(out -> out.write(text.toString().getBytes(UTF_8)));
  }
}
