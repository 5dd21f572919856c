package solve.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.output.OutputFile;
import solve.output.Printer;
import solve.output.Screen;
import solve.stress.process.Failure;
import solve.support.Host;
import solve.support.SolveException;
import solve.support.Wording;

/**
 * Writes each file's full report into the folder of {@code --reports}, and never outside it or over
 * a file.
 */
public final class ReportFolder implements ResultWriter {
  private static final int LONGEST_NAME = 250;

  private final Path folder;
  private final StressOptions options;
  private final Screen screen;

  /** The first report that could not be written. One odd name must not end the run of a class. */
  private Optional<SolveException> failure = Optional.empty();

  /** Makes the folder, once it is sure that each of these files has a report of its own. */
  public ReportFolder(String name, List<String> files, StressOptions options, boolean ascii) {
    folder = Path.of(name);
    this.options = options;
    screen = new Screen(Integer.MAX_VALUE, false, ascii);
    Map<String, String> owners = new HashMap<>();
    for (String file : files) {
      String other = owners.put(relativePath(file), file);
      if (other != null) {
        throw new SolveException(
            other
                + " and "
                + file
                + " would have the same report; give each only once, or rename one");
      }
    }
    OutputFile.makeEmptyFolder(name, "reports");
  }

  /** A file's path as its line gives it, less any root or "..". */
  private static String relativePath(String file) {
    String path =
        Host.THIS == Host.WINDOWS ? file.replace('\\', '/').replaceFirst("^\\w:", "") : file;
    return Stream.of(path.split("/", -1))
        .filter(part -> !part.matches("\\.{0,2}"))
        .map(Wording::escaped)
        .map(ReportFolder::shortened)
        .collect(Collectors.joining("/"));
  }

  /** Most file systems take names of up to 255 bytes. */
  private static String shortened(String name) {
    if (name.getBytes(UTF_8).length <= LONGEST_NAME) {
      return name;
    }
    return Wording.start(name, LONGEST_NAME / 5) + "~" + Integer.toHexString(name.hashCode());
  }

  /** Where a counter-example goes that is too large for its report. */
  Path inputPath(String file) {
    return folder.resolve(relativePath(file) + ".in");
  }

  @Override
  public void write(Outcome outcome) {
    try {
      String text = "";
      if (outcome instanceof Outcome.Tested tested) {
        text = report(tested.result());
      } else if (outcome instanceof Outcome.Untestable untestable) {
        text = "error: " + untestable.error().text();
      }
      create(folder.resolve(relativePath(outcome.file()) + ".txt"), text);
    } catch (IOException | InvalidPathException e) {
      failure =
          failure.or(
              () ->
                  Optional.of(
                      new SolveException(
                          "cannot write the report on " + outcome.file(), List.of(e.toString()))));
    }
  }

  private String report(StressResult result) throws IOException {
    String repeat = options.repeat(Optional.of(result.game()), List.of(result.file()));
    List<String> lines =
        new ArrayList<>(new StressReport(result, options.format(), screen).whole(repeat));
    Optional<Puzzle> large =
        result.failure().map(Failure::puzzle).filter(puzzle -> !StressResult.isPrintable(puzzle));
    if (large.isPresent()) {
      Path input = inputPath(result.file());
      create(input, Printer.text(text -> options.format().write(large.get(), text)));
      lines.add(StressReport.savedLine(input.toString()));
    }
    return String.join("\n", lines) + "\n";
  }

  private static void create(Path path, String text) throws IOException {
    Files.createDirectories(path.getParent());
    Files.write(path, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
  }

  @Override
  public void finish() {
    if (failure.isPresent()) {
      throw failure.get();
    }
  }
}
