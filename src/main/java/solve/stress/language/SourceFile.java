package solve.stress.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.Signature;
import solve.stress.language.SourceText.Span;
import solve.support.SolveException;

/** A solution as its author saved it. */
public final class SourceFile {
  private static final Map<String, Language> LANGUAGES = new LinkedHashMap<>();

  static {
    LANGUAGES.put(".py", new Python());
    LANGUAGES.put(".java", new Java());
    LANGUAGES.put(".cpp", new Cpp());
    LANGUAGES.put(".cc", new Cpp());
    LANGUAGES.put(".js", new JavaScript());
    LANGUAGES.put(".go", new Go());
    LANGUAGES.put(".rs", new Rust());
  }

  /** The markers of LeetCode's editor plugins and of leetgo. */
  private static final Pattern MARKER =
      Pattern.compile(
          "(?md)^[ \\t]*(?:#|//|/\\*) *(?:@lc code=|@leet |leetcode submit region )(start|begin|end).*");

  /** Python's declaration of its encoding, which stays when all else around a region goes. */
  private static final Pattern CODING = Pattern.compile("(?d)(?:#.*\\n)?#.*coding[:=].*");

  private static final String TEMPLATES =
      "solutions.md in the manual has a template for each language";

  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private final String path;
  private final Language language;
  private final SourceText saved;
  private final SourceText source;
  final boolean hasRegion;

  /** The file's byte order mark, or an empty text. It is no part of {@link #source}. */
  final String byteOrderMark;

  /** {@code path} is the name that users see, which {@link #hasKnownEnding}. It is never opened. */
  public SourceFile(String path, byte[] bytes) {
    this.path = path;
    language = LANGUAGES.get(endingOf(path));
    String whole = new String(bytes, ISO_8859_1);
    byteOrderMark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    String text = whole.substring(byteOrderMark.length());
    if (text.isBlank()) {
      throw new SolveException(path + " is empty; " + TEMPLATES);
    }
    if (text.indexOf(0) >= 0) {
      throw new SolveException(
          path + ": found bytes that are not UTF-8 text; save the file as UTF-8");
    }
    saved = SourceText.of(text, language.commentsAndStrings(), new SearchBudget(path));
    List<MatchResult> markers = saved.budget().matcher(MARKER, text).results().toList();
    hasRegion = !markers.isEmpty();
    source = hasRegion ? region(markers) : saved;
  }

  private SourceFile(SourceFile marked) {
    path = marked.path;
    language = marked.language;
    saved = marked.saved;
    source = marked.saved;
    hasRegion = false;
    byteOrderMark = marked.byteOrderMark;
  }

  /** The same file with any markers ignored. */
  public SourceFile whole() {
    return new SourceFile(this);
  }

  boolean mentionsOutsideRegion(String name) {
    String word = SourceText.word(name);
    return saved.matches(word).count() > source.matches(word).count();
  }

  private SourceText region(List<MatchResult> markers) {
    if (markers.size() != 2 || !opens(markers.get(0)) || opens(markers.get(1))) {
      throw new SolveException(
          path + " must have one marker at the start of its region, and one at the end");
    }
    Matcher coding = saved.budget().matcher(CODING, saved.text());
    int from = markers.get(0).start();
    return saved
        .without(new Span(coding.lookingAt() ? Math.min(from, coding.end()) : 0, from))
        .without(new Span(markers.get(1).start(), saved.text().length()));
  }

  private static boolean opens(MatchResult marker) {
    return !marker.group(1).equals("end");
  }

  private static String endingOf(String name) {
    return name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
  }

  public static boolean hasKnownEnding(String name) {
    return LANGUAGES.containsKey(endingOf(name));
  }

  public static String knownEndings() {
    return String.join(", ", LANGUAGES.keySet());
  }

  /** The name of our copy. */
  String copyName() {
    return language.copyStem(source) + endingOf(name());
  }

  /**
   * Whether the file defines or calls a function with the judge's name and number of parameters.
   */
  public boolean namesFunction(Signature signature) {
    String parameter = "(?:[^(),]++|\\([^()]*+\\))++";
    String commas = "(?:" + parameter + ",){" + signature.numbers().size() + "}";
    String bound = "(?:\\s*[=:]\\s*(?:function\\s*\\w*|func)?|<[^()]*>)?\\s*\\(";
    return source.has(
        "\\b" + language.functionName(signature) + "(?:" + bound + "|\\s*=\\s*lambda)" + commas);
  }

  /** Whether the file defines the function. A file of tests only calls it. */
  public boolean hasDefinition(Signature signature) {
    return namesFunction(signature) && source.has(language.definition(signature));
  }

  /** A region is never a whole program. */
  public boolean readsInput() {
    return !hasRegion && lineThatReads() > 0;
  }

  /** The first line that names standard input, or 0. */
  int lineThatReads() {
    Pattern inString = Pattern.compile("[\"']/dev/stdin|" + language.readsInputInString());
    Stream<MatchResult> inStrings = source.budget().matcher(inString, source.text()).results();
    return Stream.concat(source.matches(language.readsInput()), inStrings)
        .map(sign -> source.lineAt(sign.start()))
        .findFirst()
        .orElse(0);
  }

  public String declaration(Signature signature) {
    return language.declaration(signature);
  }

  /** {@code wanted} names the functions that would do. */
  public SolveException nothingToRun(String wanted) {
    String where = "";
    if (hasRegion) {
      where = " in its marked region";
    } else if (!readsInput()) {
      where = ", and reads no standard input";
    }
    return new SolveException(
        path + " has no function to call" + where + "; define " + wanted + "; " + TEMPLATES);
  }

  public String path() {
    return path;
  }

  String name() {
    return new File(path).getName();
  }

  Language language() {
    return language;
  }

  /** The file's text, or that of its marked region. */
  SourceText source() {
    return source;
  }
}
