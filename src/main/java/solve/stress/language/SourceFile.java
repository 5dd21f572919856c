package solve.stress.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

  /** The markers of LeetCode's editor plugins and of leetgo; the group is set at the start. */
  private static final Pattern MARKER =
      Pattern.compile(
          "(?md)^[ \\t]*(?:#|//|/\\*) *(?:@lc code=(?:(start|begin)|end)|leetcode submit region (?:(begin)|end)).*");

  /** Python's declaration of its encoding, which stays when all else around a region goes. */
  private static final Pattern CODING = Pattern.compile("(?d)(?:#.*\\n)?#.*coding[:=].*");

  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private final Path path;
  private final Language language;
  private final SourceText source;
  final boolean hasRegion;

  /** Its byte-order mark or nothing, which is no part of {@link #source}. */
  final String byteOrderMark;

  /** Takes the bytes of a file whose name {@link #hasKnownEnding}. */
  SourceFile(Path path, byte[] bytes) {
    this.path = path;
    language = LANGUAGES.get(endingOf(path.toString()));
    String whole = new String(bytes, ISO_8859_1);
    byteOrderMark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    String text = whole.substring(byteOrderMark.length());
    if (text.isBlank()) {
      throw new SolveException(path + " is empty");
    }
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

  private static String endingOf(String name) {
    return name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
  }

  public static boolean hasKnownEnding(String name) {
    return LANGUAGES.containsKey(endingOf(name));
  }

  /** The source files in and below a folder, hidden ones aside, sorted by path. */
  public static List<String> allIn(File folder) {
    File[] entries = folder.listFiles(entry -> !entry.getName().startsWith("."));
    if (entries == null) {
      throw new SolveException("cannot read the folder " + folder);
    }
    List<String> names = new ArrayList<>();
    for (File entry : entries) {
      // A link to a folder could lead round in a circle.
      if (entry.isDirectory() && !Files.isSymbolicLink(entry.toPath())) {
        names.addAll(allIn(entry));
      } else if (hasKnownEnding(entry.getName())) {
        names.add(entry.getPath());
      }
    }
    return names.stream().sorted().toList();
  }

  public static SourceFile read(String name) {
    if (new File(name).isDirectory()) {
      throw new SolveException(name + " is a folder with no source file");
    }
    if (!hasKnownEnding(name)) {
      String message =
          "%s does not end in %s; to run a command, write `solve stress marble|maze -- COMMAND`";
      throw new SolveException(message.formatted(name, String.join(", ", LANGUAGES.keySet())));
    }
    try (InputStream in = new FileInputStream(name)) {
      return new SourceFile(Path.of(name), in.readAllBytes());
    } catch (IOException e) {
      throw SolveException.ofFile("read", name, e);
    }
  }

  /** The name of our copy. */
  String copyName() {
    return language.copyStem(source) + endingOf(name());
  }

  /** Whether the judge's name stands in it with as many parameters as the judge passes. */
  public boolean defines(Signature signature) {
    String parameter = "(?:[^(),]++|\\([^()]*+\\))++";
    String commas = "(?:" + parameter + ",){" + signature.numbers().size() + "}";
    String bound = "(?:\\s*[=:]\\s*(?:function\\s*\\w*|func)?|<[^()]*>)?\\s*\\(";
    return source.has(
        "\\b" + language.functionName(signature) + "(?:" + bound + "|\\s*=\\s*lambda)" + commas);
  }

  /** A region is never a whole program. */
  public boolean readsInput() {
    return !hasRegion && lineThatReads() > 0;
  }

  /** The first line that names standard input, or 0. A path is the one sign of it in a string. */
  int lineThatReads() {
    Stream<MatchResult> byPath =
        Pattern.compile("[\"']/dev/stdin").matcher(source.text()).results();
    return Stream.concat(source.matches(language.readsInput()), byPath)
        .map(sign -> source.lineAt(sign.start()))
        .findFirst()
        .orElse(0);
  }

  public String declaration(Signature signature) {
    return language.declaration(signature);
  }

  /** {@code wanted} names the functions that would do. */
  public SolveException nothingToRun(String wanted) {
    String where = hasRegion ? " in its marked region" : ", and reads no standard input";
    return new SolveException(path + " has no function to call" + where + "; define " + wanted);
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
