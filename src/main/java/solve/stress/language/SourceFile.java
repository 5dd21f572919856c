package solve.stress.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.judge.Signature;
import solve.stress.language.SourceText.Span;
import solve.support.SolveException;

/** A solution as its author saved it. */
public final class SourceFile {
  private static final List<Language> LANGUAGES =
      List.of(new Python(), new Java(), new Cpp(), new JavaScript(), new Go(), new Rust());

  /** The markers of LeetCode's plugins for VS Code and JetBrains; the group is set at the start. */
  private static final Pattern MARKER =
      Pattern.compile(
          "(?md)^[ \\t]*(?:#|//|/\\*) *(?:@lc code=(?:(start)|end)|leetcode submit region (?:(begin)|end)).*");

  /** Python's declaration of its encoding, which stays when all else around a region goes. */
  private static final Pattern CODING = Pattern.compile("(?d)(?:#.*\\n)?#.*coding[:=].*");

  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private final Path path;
  private final Language language;
  private final SourceText source;
  private final boolean hasRegion;

  /** Its byte-order mark or nothing, which is no part of {@link #source}. */
  final String byteOrderMark;

  /** Takes the bytes of a file whose name {@link #hasKnownEnding}. */
  public SourceFile(Path path, byte[] bytes) {
    this.path = path;
    language = languageOf(path.toString()).orElseThrow();
    String whole = new String(bytes, ISO_8859_1);
    byteOrderMark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    String text = whole.substring(byteOrderMark.length());
    if (text.indexOf(0) >= 0) {
      throw new SolveException(
          path + ": found bytes that are not UTF-8 text; save the file as UTF-8");
    }
    SourceText saved = SourceText.of(text, language.commentsAndStrings());
    List<MatchResult> markers = MARKER.matcher(text).results().toList();
    hasRegion = !markers.isEmpty();
    source = hasRegion ? region(saved, markers) : saved;
  }

  private SourceText region(SourceText saved, List<MatchResult> markers) {
    if (markers.size() != 2 || !opens(markers.get(0)) || opens(markers.get(1))) {
      throw new SolveException(
          path + " must have one marker at the start of its region, and one at the end");
    }
    Matcher coding = CODING.matcher(saved.text());
    int from = markers.get(0).start();
    return saved
        .without(new Span(coding.lookingAt() ? Math.min(from, coding.end()) : 0, from))
        .without(new Span(markers.get(1).start(), saved.text().length()));
  }

  private static boolean opens(MatchResult marker) {
    return marker.group(1) != null || marker.group(2) != null;
  }

  private static Optional<Language> languageOf(String name) {
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return LANGUAGES.stream()
        .filter(language -> name.contains(".") && language.extensions().contains(extension))
        .findFirst();
  }

  public static boolean hasKnownEnding(String name) {
    return languageOf(name).isPresent();
  }

  /** ".py, .java, ..." */
  public static String endings() {
    return LANGUAGES.stream()
        .flatMap(language -> language.extensions().stream())
        .collect(Collectors.joining(", .", ".", ""));
  }

  /** Whether the judge's name stands in it with as many parameters as the judge passes. */
  public boolean defines(Signature signature) {
    String parameter = "(?:[^(),]++|\\([^()]*+\\))++";
    String commas = "(?:" + parameter + ",){" + signature.numbers().size() + "}";
    String bound = "(?:\\s*[=:]\\s*(?:function\\s*\\w*|func)?|<[^()]*>)?\\s*\\(";
    return source.has(
        "\\b" + language.functionName(signature) + "(?:" + bound + "|\\s*=\\s*lambda)" + commas);
  }

  /** A path is the one sign of it that stands in a string. A region is never a whole program. */
  public boolean readsInput() {
    boolean byPath = Pattern.compile("[\"']/dev/stdin").matcher(source.text()).find();
    return !hasRegion && (byPath || source.has(language.readsInput()));
  }

  public String declaration(Signature signature) {
    return language.declaration(signature);
  }

  /** {@code wanted} names the functions that would do. */
  public SolveException nothingToRun(String wanted) {
    String where = hasRegion ? " in its marked region" : ", and reads no standard input";
    return new SolveException(path + " has no function to call" + where + "; define " + wanted);
  }

  boolean hasRegion() {
    return hasRegion;
  }

  Path path() {
    return path;
  }

  String name() {
    return path.getFileName().toString();
  }

  Language language() {
    return language;
  }

  /** Its text, or that of its marked region. */
  SourceText source() {
    return source;
  }
}
