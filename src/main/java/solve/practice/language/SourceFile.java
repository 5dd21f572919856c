package solve.practice.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import solve.practice.Signature;
import solve.support.SolveException;

/** A solution as its author saved it. */
public final class SourceFile {
  private static final List<Language> LANGUAGES =
      List.of(new Python(), new Java(), new Cpp(), new JavaScript(), new Go(), new Rust());

  private final Path path;
  private final Language language;
  private final SourceText source;

  /** Reads a file whose name {@link #hasKnownEnding}. */
  public SourceFile(Path path, InputStream in) throws IOException {
    this.path = path;
    language = languageOf(path.toString()).orElseThrow();
    // Bytes of another encoding do no harm in a comment, which is where they usually are.
    String text = new String(in.readAllBytes(), UTF_8).replace("\uFEFF", "").replace("\r\n", "\n");
    if (text.indexOf(0) >= 0) {
      throw new SolveException(
          path + ": found bytes that are not UTF-8 text; save the file as UTF-8");
    }
    source = SourceText.of(text, language.commentsAndStrings());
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

  /** A path is the one sign of it that stands in a string. */
  public boolean readsInput() {
    return source.has(language.readsInput()) || source.text().matches("(?s).*[\"']/dev/stdin.*");
  }

  public String declaration(Signature signature) {
    return language.declaration(signature);
  }

  /** {@code wanted} names the functions that would do. */
  public SolveException nothingToRun(String wanted) {
    return new SolveException(
        path + " has no function to call, and reads no standard input; define " + wanted);
  }

  Path path() {
    return path;
  }

  /** The name of our copy of it. */
  String copy() {
    return Bench.STEM + "." + language.extensions().get(0);
  }

  Language language() {
    return language;
  }

  SourceText source() {
    return source;
  }
}
