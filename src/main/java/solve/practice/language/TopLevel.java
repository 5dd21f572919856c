package solve.practice.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solve.practice.language.SourceText.Span;

/** The statements of a Python or JavaScript file, all spare but those that define the function. */
final class TopLevel implements SpareParts {
  /** A line that is not indented, and does not go on from the one above. */
  private static final String START =
      "(?<!\\\\\\n|^@.{0,200}\\n)^(?!(?:else|elif|except|finally|catch)\\b)[\\w$@(\\[;!]";

  private static final String KEYWORD =
      "(?:export|default|async|def|class|function|const|let|var)\\s+";

  /** As {@code def check}, {@code const grid} or {@code answer =}; its group is the name. */
  private static final String BINDING =
      "\\A(?:@.*\\n)*(?:(?:" + KEYWORD + ")++|(?=[\\w, ]+=[^=]))([\\w$]*)";

  private final SourceText source;
  private final String readsInput;
  private final List<Span> statements = new ArrayList<>();
  private final List<Span> tests = new ArrayList<>();
  private final List<String> ownNames;

  TopLevel(SourceText source, String function, String readsInput) {
    this.source = source;
    this.readsInput = readsInput;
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
      statements.add(new Span(starts.get(i - 1), starts.get(i)));
    }
    ownNames = statements.stream().flatMap(each -> nameBoundBy(each).stream()).toList();
    statements.removeIf(statement -> source.part(statement).has(definition));
    addTests("\\b" + function + "\\s*\\(");
  }

  /** A test calls the function, or names what another test binds: a caller, or a result. */
  private void addTests(String use) {
    for (Span statement : statements) {
      if (!tests.contains(statement) && source.part(statement).has(use)) {
        tests.add(statement);
        nameBoundBy(statement).ifPresent(name -> addTests(SourceText.word(name)));
      }
    }
  }

  private Optional<String> nameBoundBy(Span statement) {
    return source.part(statement).find(BINDING);
  }

  @Override
  public List<Span> all() {
    return statements;
  }

  @Override
  public List<Span> testsThatRun() {
    String idle = "\\A(?:def|class|function|if __name__)\\b";
    return tests.stream().filter(test -> !source.part(test).has(idle)).toList();
  }

  /** A name that goes missing raises an error, but a table that stays empty does not. */
  @Override
  public boolean maySetUp(Span part) {
    SourceText statement = source.part(part);
    boolean binds = nameBoundBy(part).isPresent() || statement.has("\\A(?:import|from)\\b");
    boolean touches = ownNames.stream().map(SourceText::word).anyMatch(statement::has);
    return touches && !binds && !tests.contains(part) && !statement.has(readsInput);
  }
}
