package solve.stress.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import solve.stress.language.RemovableSpan.Kind;
import solve.stress.language.SourceText.Span;
import solve.stress.process.Note;
import solve.support.Wording;

/**
 * A source less the parts that have been left out. Every edit is a chance of a false verdict, so
 * {@link #mayRemove} lists the few that are allowed.
 */
record PatchedSource(SourceText saved, List<RemovableSpan> removable, List<Removal> removals) {
  private static final int WIDEST_QUOTE = 60;

  /** {@code output} is what the toolchain said about the part. */
  record Removal(RemovableSpan part, String reason, List<String> output) {}

  /** A source in which nothing may be left out. */
  static PatchedSource unedited(SourceText source) {
    return new PatchedSource(source, List.of(), List.of());
  }

  SourceText source() {
    SourceText rest = saved;
    for (Removal removal : removals) {
      rest = rest.without(removal.part.span());
    }
    return rest;
  }

  /** The source without the parts that an error is in, if any may go. */
  Optional<PatchedSource> withoutFailingParts(BuildError error) {
    List<RemovableSpan> blamed =
        removable.stream()
            .filter(part -> keeps(part) && isBlamed(part, error) && mayRemove(part, error))
            .toList();
    String reason =
        error.atRunTime ? "fails, exits or waits when the file is loaded" : "does not compile";
    List<Removal> more = new ArrayList<>(removals);
    for (RemovableSpan part : blamed) {
      boolean missing = part.kind() == Kind.IMPORT && error.isNotInstalled();
      more.add(
          new Removal(
              part,
              missing ? "needs a library or file that is not installed" : reason,
              error.output));
    }
    more.sort(Comparator.comparing(removal -> removal.part.span().from()));
    return blamed.isEmpty()
        ? Optional.empty()
        : Optional.of(new PatchedSource(saved, removable, more));
  }

  /** A load that hangs or exits names no line, so the file's tests are blamed for it. */
  private boolean isBlamed(RemovableSpan part, BuildError error) {
    if (error.atRunTime && error.lines.isEmpty() && error.missingModule().isPresent()) {
      return saved.part(part.span()).text().contains(error.missingModule().get());
    }
    if (error.atRunTime && error.lines.isEmpty()) {
      return part.kind() == Kind.TEST;
    }
    int first = saved.lineAt(part.span().from());
    int last = saved.lineAt(part.span().to() - 1);
    return error.lines.stream().anyMatch(line -> first <= line && line <= last);
  }

  private boolean mayRemove(RemovableSpan part, BuildError error) {
    return switch (part.kind()) {
      // Go refuses the imports that only a removed main has used.
      case IMPORT ->
          error.isNotInstalled() || (hasRemoved(Kind.MAIN) && error.text().contains("not used"));
      case USE_OF_IMPORT ->
          hasRemoved(Kind.IMPORT)
              && (!error.atRunTime || error.undefinedName().filter(this::hasLost).isPresent());
      case MAIN, TEST, IDLE_TEST -> true;
    };
  }

  private boolean keeps(RemovableSpan part) {
    return removals.stream().noneMatch(removal -> removal.part.equals(part));
  }

  private boolean hasRemoved(Kind kind) {
    return removals.stream().anyMatch(removal -> removal.part.kind() == kind);
  }

  boolean runsTests() {
    return removable.stream().anyMatch(part -> part.kind() == Kind.TEST && keeps(part));
  }

  /** Whether a part that was left out may have defined a name. */
  boolean hasLost(String name) {
    String mention = SourceText.word(name) + "|import\\s*\\*";
    return removals.stream().anyMatch(removal -> saved.part(removal.part.span()).has(mention));
  }

  /** The first part that was left out, as in "line 1 (import numpy) needs a library". */
  String describeFirstRemoval() {
    Span span = removals.get(0).part.span();
    return "line %s (%s) %s"
        .formatted(saved.lineAt(span.from()), quote(span), removals.get(0).reason);
  }

  private String quote(Span span) {
    return Wording.clipped(
        saved.part(span).decoded().lines().findFirst().orElseThrow().strip(), WIDEST_QUOTE);
  }

  /** A note for each reason that parts were left out for. */
  List<Note> notes() {
    Map<String, List<Span>> byReason = new TreeMap<>();
    for (Removal removal : removals) {
      byReason
          .computeIfAbsent(removal.reason, reason -> new ArrayList<>())
          .add(removal.part.span());
    }
    return byReason.entrySet().stream()
        .map(alike -> note(alike.getKey(), alike.getValue()))
        .toList();
  }

  private Note note(String reason, List<Span> spans) {
    List<String> lines =
        spans.stream().map(span -> "" + saved.lineAt(span.from())).distinct().toList();
    return new Note(
        Note.Kind.MENDED,
        "left out what %s, at %s %s: %s"
            .formatted(
                reason,
                lines.size() == 1 ? "line" : "lines",
                String.join(", ", lines),
                quote(spans.get(0))));
  }
}
