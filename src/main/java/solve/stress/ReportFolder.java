package solve.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.output.OutputFile;
import solve.support.SolveException;

/** The folder of {@code --reports}. Nothing is written outside it, or over a file. */
final class ReportFolder {
  private final Path folder;

  /** Makes the folder, once it is sure that each of these files has a report of its own. */
  ReportFolder(String name, List<String> files) {
    folder = Path.of(name);
    Map<Path, String> owners = new HashMap<>();
    for (String file : files) {
      String other = owners.put(pathOf(file, ".txt"), file);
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

  /** The file's own path within the folder, less any root or "..". */
  private Path pathOf(String file, String ending) {
    Path path = folder;
    for (Path part : Path.of(file + ending)) {
      if (!part.toString().matches("\\.\\.?")) {
        path = path.resolve(part);
      }
    }
    return path;
  }

  /** Writes what belongs to a file, and returns where. */
  String write(String file, String ending, String text) {
    Path path = pathOf(file, ending);
    try {
      Files.createDirectories(path.getParent());
      return Files.writeString(path, text, StandardOpenOption.CREATE_NEW).toString();
    } catch (IOException e) {
      throw SolveException.ofFile("write", path.toString(), e);
    }
  }
}
