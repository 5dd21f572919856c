package solve.stress.process;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.judge.Reason;
import solve.support.Wording;

/**
 * How a solution failed on a puzzle.
 *
 * @param causes short keys for what went wrong. Shrinking keeps the first cause, so that it stays
 *     with one mistake.
 * @param answer the start of the solution's answer
 * @param reasons the explanation for the report, as lines
 * @param printed the lines that the solution printed apart from its answer
 */
public record Failure(
    Puzzle puzzle,
    Kind kind,
    List<String> causes,
    String answer,
    List<String> reasons,
    List<String> printed) {
  public enum Kind {
    WRONG_ANSWER,
    CRASH,
    TIME_OUT,
    OUT_OF_MEMORY;

    /** The verdict in a report. */
    public String words() {
      return this == TIME_OUT ? "time-out" : Wording.label(this).replace('-', ' ');
    }
  }

  /**
   * The cause of a crash in which a recursion that may be right has passed the language's usual
   * stack.
   */
  static final String DEEP_RECURSION = "deep recursion";

  public static Failure wrong(
      Puzzle puzzle, String answer, List<Reason> reasons, List<String> printed) {
    return new Failure(
        puzzle,
        Kind.WRONG_ANSWER,
        reasons.stream().map(Reason::cause).toList(),
        answer,
        reasons.stream().map(Reason::text).toList(),
        printed);
  }

  public static Failure timeOut(Puzzle puzzle, Duration limit, List<String> printed) {
    String reason = "it had not finished after " + limit.toMillis() + " ms of wall-clock time";
    return new Failure(puzzle, Kind.TIME_OUT, List.of("time"), "", List.of(reason), printed);
  }

  static Failure outOfMemory(Puzzle puzzle, String reason) {
    return new Failure(
        puzzle, Kind.OUT_OF_MEMORY, List.of("memory"), "", List.of(reason), List.of());
  }

  static Failure crash(Puzzle puzzle, String cause, String reason) {
    return new Failure(puzzle, Kind.CRASH, List.of(cause), "", List.of(reason), List.of());
  }

  public boolean isTimeOut() {
    return kind == Kind.TIME_OUT;
  }

  /**
   * Whether this failure can only show on a board too large to read, so that shrinking is no use.
   */
  public boolean needsLargeBoard() {
    return causes.contains(DEEP_RECURSION);
  }

  /** Whether time or memory ran out. */
  public boolean isOverLimit() {
    return isTimeOut() || kind == Kind.OUT_OF_MEMORY;
  }

  /** Whether this failure shows the same mistake as an earlier failure. */
  public boolean repeats(Failure first) {
    return kind == first.kind && causes.contains(first.causes.get(0));
  }

  public Failure withOutput(String otherAnswer, List<String> otherPrinted) {
    return new Failure(puzzle, kind, causes, otherAnswer, reasons, otherPrinted);
  }

  /** This failure with one more line before its reasons. */
  public Failure ledBy(String reason) {
    List<String> all = Stream.concat(Stream.of(reason), reasons.stream()).toList();
    return new Failure(puzzle, kind, causes, answer, all, printed);
  }

  /** This failure with more lines after its reasons. */
  public Failure followedBy(List<String> lines) {
    List<String> all = Stream.concat(reasons.stream(), lines.stream()).toList();
    return new Failure(puzzle, kind, causes, answer, all, printed);
  }
}
