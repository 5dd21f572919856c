package solve.stress.language;

import java.util.List;
import java.util.Map;
import solve.stress.language.SourceText.Span;

/** A part of a function's file that may be left out, if it fails and its kind allows. */
record RemovableSpan(Span span, Kind kind) {
  enum Kind {
    IMPORT,
    /** Does nothing but name an import, as {@code using namespace} does. */
    USE_OF_IMPORT,
    /** A main function, or a test that is compiled with the file. */
    MAIN,
    /** A script's test that loading the file runs. */
    TEST,
    /** A script's test that is only defined, or runs only in the main module. */
    IDLE_TEST
  }

  /** The parts of a source that match each of some patterns, by kind. */
  static List<RemovableSpan> all(SourceText source, Map<Kind, String> patterns) {
    return patterns.entrySet().stream()
        .flatMap(
            kind ->
                source.all(kind.getValue()).stream()
                    .map(span -> new RemovableSpan(span, kind.getKey())))
        .toList();
  }
}
