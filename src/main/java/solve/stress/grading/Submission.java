package solve.stress.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import solve.stress.StressOptions;
import solve.stress.language.SourceFile;
import solve.stress.language.TestAs;
import solve.support.SolveException;
import solve.support.Wording;

/** Chooses what to test in one student's folder or zip, so that helpers and tests get no line. */
final class Submission implements ContentVisitor {
  private static final int MOST_NAMED = 5;
  private static final int MOST_LINES = 100;

  /** Each source file is read to see what it is, and a small zip can hold very many. */
  private static final long MOST_SOURCE_BYTES = 64 << 20;

  private final String path;
  private final StressOptions options;
  private final List<Entry> functions = new ArrayList<>();
  private final List<Entry> programs = new ArrayList<>();

  /** What could not be read. Any of it may be the solution, so each gets a line. */
  private final List<Entry> errors = new ArrayList<>();

  /** The names of all that it holds, from its own path on. */
  private final Set<String> holdings = new LinkedHashSet<>();

  private boolean hasSource;
  private long sourceBytes;

  Submission(String path, StressOptions options) {
    this.path = path;
    this.options = options;
  }

  @Override
  public void onSource(String file, Supplier<byte[]> now, Supplier<byte[]> later) {
    onOther(file);
    hasSource = true;
    if (sourceBytes > MOST_SOURCE_BYTES) {
      return;
    }
    try {
      byte[] bytes = now.get();
      sourceBytes += bytes.length;
      if (!new String(bytes, ISO_8859_1).isBlank()) {
        Entry entry = new Entry(path, file, () -> new SourceFile(file, later.get()));
        Entry.containFaults(file, () -> testableAs(new SourceFile(file, bytes)))
            .ifPresent(as -> (as == TestAs.FUNCTION ? functions : programs).add(entry));
      }
    } catch (SolveException error) {
      // A file that cannot be read counts as the most that was read of it.
      sourceBytes += Folders.LARGEST_SOURCE;
      errors.add(Entry.ofError(path, file, error));
    }
  }

  private Optional<TestAs> testableAs(SourceFile source) {
    if (!options.asks(TestAs.PROGRAM)
        && options.signatures().stream().anyMatch(source::hasDefinition)) {
      return Optional.of(TestAs.FUNCTION);
    }
    if (!options.asks(TestAs.FUNCTION) && source.whole().readsInput()) {
      return Optional.of(TestAs.PROGRAM);
    }
    return Optional.empty();
  }

  @Override
  public void onOther(String file) {
    // The submission itself may be a link, or a folder that is not entered.
    holdings.add(
        file.startsWith(path + File.separator)
            ? file.substring(path.length() + 1)
            : new File(file).getName());
  }

  @Override
  public void onError(String file, SolveException error) {
    errors.add(Entry.ofError(path, file, error));
  }

  /** At least one entry. */
  List<Entry> entries() {
    if (sourceBytes > MOST_SOURCE_BYTES) {
      return refusal("has more than 64 MB of source files");
    }
    List<Entry> chosen = new ArrayList<>(functions.isEmpty() ? programs : functions);
    chosen.addAll(errors);
    if (chosen.size() > MOST_LINES) {
      return refusal(
          "has "
              + chosen.size()
              + " files to test, and the limit for one submission is "
              + MOST_LINES);
    }
    // Two files with one name would have one report, which is an error of the whole run.
    if (chosen.stream().map(entry -> Wording.escaped(entry.file())).distinct().count()
        < chosen.size()) {
      return refusal("has two source files with the same name");
    }
    if (!chosen.isEmpty()) {
      return chosen;
    }
    if (holdings.isEmpty()) {
      return refusal("is empty");
    }
    String wanted =
        options
            .as()
            .map(as -> as == TestAs.FUNCTION ? "has the judge's function" : "reads standard input")
            .orElse("has the judge's function or reads standard input");
    String why = hasSource ? "; no file " + wanted : "";
    return refusal("has only " + namesOfHoldings() + why);
  }

  private List<Entry> refusal(String reason) {
    return List.of(Entry.ofError(path, path, new SolveException(path + " " + reason)));
  }

  /** "a, b and c", or "a, b, c, d, e and 7 more". */
  private String namesOfHoldings() {
    List<String> names = new ArrayList<>(holdings.stream().limit(MOST_NAMED).toList());
    if (holdings.size() > MOST_NAMED) {
      names.add((holdings.size() - MOST_NAMED) + " more");
    }
    String last = names.remove(names.size() - 1);
    return names.isEmpty() ? last : String.join(", ", names) + " and " + last;
  }
}
