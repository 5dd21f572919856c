package solve.practice.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.grid.Puzzle;
import solve.grid.SolveException;
import solve.practice.Exercise;
import solve.practice.Format;
import solve.practice.Signature;
import solve.practice.Solution;
import solve.practice.run.Build;
import solve.practice.run.BuiltSolution;
import solve.practice.run.DrivenFunction;
import solve.practice.run.Program;
import solve.practice.run.Workspace;

/** A solution as its author saved it. */
public final class SourceFile {
  private static final List<Language> LANGUAGES =
      List.of(new Python(), new Java(), new Cpp(), new JavaScript(), new Go(), new Rust());

  private final Path file;
  private final Language language;
  private final SourceText source;

  /** Reads a file whose name {@link #hasKnownEnding}. */
  public SourceFile(Path file, InputStream in) throws IOException {
    this.file = file;
    language = languageOf(file.toString()).orElseThrow();
    // Bytes of another encoding do no harm in a comment, which is where they usually are.
    String text = new String(in.readAllBytes(), UTF_8).replace("\uFEFF", "").replace("\r\n", "\n");
    if (text.indexOf(0) >= 0) {
      throw new SolveException(
          file + ": found bytes that are not UTF-8 text; save the file as UTF-8");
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

  public boolean readsInput() {
    return Pattern.compile(language.readsInput()).matcher(source.text()).find();
  }

  public String declaration(Signature signature) {
    return language.declaration(signature);
  }

  /** Builds it, as the judge's function if it has that and otherwise as a whole program. */
  public Solution build(Workspace workspace, Exercise exercise, Format format, Duration timeout) {
    Bench bench = new Bench(workspace, file, language.extensions().get(0));
    Signature signature = exercise.signature();
    if (!defines(signature)) {
      return new BuiltSolution(
          language.program(bench, source), new Program(workspace, exercise, format), timeout);
    }
    Function<Puzzle, String> call =
        puzzle -> {
          String numbers =
              exercise.numbers(puzzle).stream()
                  .map(String::valueOf)
                  .collect(Collectors.joining(", "));
          return language.call(source, signature, numbers, puzzle.grid());
        };
    Build build = language.function(bench, source, signature);
    return new BuiltSolution(
        build, new DrivenFunction(workspace, exercise, file.toString(), call), timeout);
  }
}
