package solve.stress.language;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import solve.stress.language.RemovableSpan.Kind;
import solve.stress.language.SourceText.Span;

/**
 * Sorts the top-level statements of a Python or JavaScript file into those that may be left out.
 */
final class ScriptStatements {
  /** A line that is not indented, and does not continue the line above. */
  private static final String START =
      "(?<!\\\\ ?\\n|^@.{0,200}\\n)^(?!(?:else|elif|except|finally|catch)\\b)[\\w$@(\\[;!]";

  /** The names in "def check", "const grid", "n, m =" and "as file". */
  private static final String BINDING =
      "\\b(?:def|class|function|as)\\s+([\\w$]+)|(?<![.\\w$])([\\w$]+)(?=[\\w$, ]*+[]})]? *=(?![=>]))";

  private static final String IMPORT = "\\A(?:import|from)\\b|\\A(?!function|class).*\\brequire\\(";
  private static final String DEFINITION =
      "\\A(?:@.*\\n)*(?:export +)?(?:async +)?(?:def|class|function)\\b";

  /** Statements that are tests even if they do not call the function. */
  private static final String TEST =
      "\\A(?:if __name__|assert\\b|(?:describe|it|test|(?:sys\\.|process\\.)?exit)\\()|\\b(?:unit|py)test\\.main\\(|\\bsys\\.stdout *=";

  private final SourceText source;
  private final List<Span> statements = new ArrayList<>();
  private final List<SourceText> definitions = new ArrayList<>();
  private final Set<Span> tests = new HashSet<>();

  /**
   * The names bound so far by statements other than imports and definitions, in the order of the
   * file.
   */
  private final Set<String> variables = new HashSet<>();

  private ScriptStatements(SourceText source, String function) {
    this.source = source;
    List<Integer> starts = new ArrayList<>();
    source.all(START).stream()
        .map(Span::from)
        .filter(at -> source.depthAt(at) <= 0)
        .forEach(starts::add);
    starts.add(source.text().length());
    String definition =
        "\\b(?:def|function)\\s+%1$s\\b|\\b%1$s\\s*(?:[=:]\\s*(?:function|lambda|\\()|\\([^()]*\\)\\s*\\{)"
            .formatted(function);
    for (int i = 1; i < starts.size(); i++) {
      Span statement = new Span(starts.get(i - 1), starts.get(i));
      if (source.part(statement).has(definition)) {
        definitions.add(source.part(statement));
      } else {
        statements.add(statement);
      }
    }
  }

  /** {@code readsInput} is the language's pattern for reading standard input. */
  static List<RemovableSpan> removable(SourceText source, String function, String readsInput) {
    ScriptStatements script = new ScriptStatements(source, function);
    String testSigns = String.join("|", "\\b" + function + "\\s*\\(", TEST, readsInput);
    script.addTests(text -> text.has(testSigns));
    List<RemovableSpan> removable = new ArrayList<>();
    for (Span statement : script.statements) {
      script.kind(statement).ifPresent(kind -> removable.add(new RemovableSpan(statement, kind)));
      if (!source.part(statement).has(IMPORT + "|" + DEFINITION)) {
        script.variables.addAll(script.namesBoundBy(statement));
      }
    }
    return removable;
  }

  /** A test calls the function or reads input, or names what another test binds. */
  private void addTests(Predicate<SourceText> isTest) {
    for (Span statement : statements) {
      if (!tests.contains(statement) && isTest.test(source.part(statement))) {
        tests.add(statement);
        namesBoundBy(statement).forEach(name -> addTests(text -> text.mentions(name)));
      }
    }
  }

  /** The names that a statement binds. A function's local names do not count. */
  private List<String> namesBoundBy(Span statement) {
    SourceText text = source.part(statement);
    return text.matches(BINDING)
        .map(match -> match.group(match.group(1) == null ? 2 : 1))
        .limit(text.has(DEFINITION) ? 1 : Long.MAX_VALUE)
        .toList();
  }

  private Optional<Kind> kind(Span statement) {
    SourceText text = source.part(statement);
    if (tests.contains(statement) && !text.has("\\A(?:import|from)\\b")) {
      return Optional.of(text.has(DEFINITION + "|\\Aif __name__") ? Kind.IDLE_TEST : Kind.TEST);
    }
    if (text.has(IMPORT)) {
      return Optional.of(Kind.IMPORT);
    }
    if (maySetUp(statement)) {
      return Optional.empty();
    }
    return Optional.of(feedsTests(statement) ? Kind.IDLE_TEST : Kind.USE_OF_IMPORT);
  }

  /**
   * Whether a statement only prepares a value for the tests, as in {@code cases =
   * load("cases.json")}.
   */
  private boolean feedsTests(Span statement) {
    return namesBoundBy(statement).stream()
        .anyMatch(name -> tests.stream().anyMatch(test -> source.part(test).mentions(name)));
  }

  /**
   * Whether a statement may fill a table that the function reads. Such a statement is never left
   * out, since an empty table would give wrong answers and no error.
   */
  private boolean maySetUp(Span statement) {
    SourceText text = source.part(statement);
    return !text.has(DEFINITION)
        && variables.stream().anyMatch(name -> text.mentions(name) && isUsedByFunctions(name));
  }

  private boolean isUsedByFunctions(String name) {
    Stream<SourceText> helpers =
        statements.stream()
            .filter(other -> !tests.contains(other))
            .map(source::part)
            .filter(text -> text.mentions(name) && text.has(DEFINITION + "|=>|\\bfunction\\b"));
    return Stream.concat(definitions.stream(), helpers).anyMatch(text -> text.mentions(name));
  }
}
