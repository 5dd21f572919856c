package solve.practice.language;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import solve.practice.Note;
import solve.practice.Signature;
import solve.practice.language.SourceText.Span;
import solve.practice.run.Transcript;
import solve.support.SolveException;
import solve.support.Wording;

/** A source file less the parts that a toolchain has complained of. */
record Draft(SourceFile file, Signature signature, SpareParts spare, List<Omission> omissions) {
  private static final int MOST_ERROR_LINES = 12;
  private static final int WIDEST_QUOTE = 60;

  /** A quoted line that the user never wrote. */
  private static final Pattern OURS = Pattern.compile("solve_driver|SOLVE_MAIN");

  record Omission(Span part, Complaint cause) {}

  static Draft ofFunction(SourceFile file, Signature signature) {
    return new Draft(file, signature, file.language().spare(file.source(), signature), List.of());
  }

  /** A whole program cannot spare its main. */
  static Draft ofProgram(SourceFile file, Signature signature) {
    List<Span> spare =
        file.language().spare(file.source(), signature).all().stream()
            .filter(part -> !file.source().part(part).has("\\bmain\\s*\\("))
            .toList();
    return new Draft(file, signature, () -> spare, List.of());
  }

  SourceText source() {
    SourceText rest = file.source();
    for (Omission omission : omissions) {
      rest = rest.without(omission.part());
    }
    return rest;
  }

  /** A load that hangs or exits names no line, so that is put down to its tests. */
  Optional<Draft> mended(Complaint complaint) {
    List<Span> blamed =
        complaint.atRunTime && complaint.lines.isEmpty()
            ? spare.testsThatRun()
            : spare.all().stream().filter(part -> holdsAny(part, complaint.lines)).toList();
    List<Omission> more = new ArrayList<>(omissions);
    blamed.stream().filter(this::keeps).forEach(part -> more.add(new Omission(part, complaint)));
    more.sort(Comparator.comparing(omission -> omission.part().from()));
    return more.equals(omissions)
        ? Optional.empty()
        : Optional.of(new Draft(file, signature, spare, more));
  }

  private boolean holdsAny(Span part, List<Integer> lines) {
    int first = file.source().lineAt(part.from());
    int last = file.source().lineAt(part.to() - 1);
    return lines.stream().anyMatch(line -> first <= line && line <= last);
  }

  private boolean keeps(Span part) {
    return omissions.stream().noneMatch(omission -> omission.part().equals(part));
  }

  boolean runsTests() {
    return spare.testsThatRun().stream().anyMatch(this::keeps);
  }

  /** Refuses the file if a failure could come from what was left out, and not from its author. */
  void requireAllSetUp() {
    for (Omission omission : omissions) {
      if (spare.maySetUp(omission.part())) {
        throw omission.cause();
      }
    }
  }

  /** Whether a part that was left out may have defined a name. */
  boolean hasLost(String name) {
    String mention = SourceText.word(name) + "|import\\s*\\*";
    return omissions.stream()
        .anyMatch(omission -> file.source().part(omission.part()).has(mention));
  }

  /** A note for each reason that parts were left out for. */
  List<Note> notes() {
    return omissions.stream()
        .collect(groupingBy(omission -> omission.cause().reason(), TreeMap::new, toList()))
        .values()
        .stream()
        .map(alike -> new Note(Note.Kind.MENDED, describe(alike)))
        .toList();
  }

  private String describe(List<Omission> alike) {
    SourceText saved = file.source();
    String first = saved.part(alike.get(0).part()).text().lines().findFirst().orElseThrow().strip();
    return "left out what %s, at %s %s: %s"
        .formatted(
            alike.get(0).cause().reason(),
            alike.size() == 1 ? "line" : "lines",
            alike.stream()
                .map(each -> "" + saved.lineAt(each.part().from()))
                .collect(joining(", ")),
            Wording.escaped(Wording.clipped(first, WIDEST_QUOTE)));
  }

  SolveException refusal(Complaint complaint) {
    if (complaint.atRunTime) {
      return withNotes(complaint.error.getMessage(), complaint.error.details());
    }
    List<String> output = complaint.error.details();
    if (isOfOurCall(complaint)) {
      String wanted = "`" + file.declaration(signature) + "`";
      return withNotes(
          file.path() + " cannot be called; it needs " + wanted,
          output.stream()
              .filter(line -> line.contains("error"))
              .map(line -> line.substring(line.indexOf("error")))
              .limit(1)
              .toList());
    }
    return withNotes(
        complaint.error.getMessage(),
        output.stream().filter(OURS.asPredicate().negate()).limit(MOST_ERROR_LINES).toList());
  }

  /** Our call stands after the file's last line, where a bracket left open is also noticed. */
  private boolean isOfOurCall(Complaint complaint) {
    SourceText saved = file.source();
    int end = saved.text().length();
    return !complaint.lines.isEmpty()
        && complaint.lines.stream().allMatch(line -> line > saved.lineAt(end))
        && saved.depthAt(end) == 0;
  }

  private SolveException withNotes(String message, List<String> output) {
    List<String> details = new ArrayList<>(Transcript.lines(String.join("\n", output)));
    details.replaceAll(line -> line.replace(file.copy(), file.path().getFileName().toString()));
    notes().forEach(note -> details.add("note: " + note.text()));
    return new SolveException(message, details);
  }
}
