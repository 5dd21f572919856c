package solve.stress.grading;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import solve.support.SolveException;

/**
 * Finds the source file that a line names, so that the line's path can be given back to the
 * command.
 */
final class SourceLookup implements ContentVisitor {
  private final String wanted;
  private Optional<Supplier<byte[]>> found = Optional.empty();

  private SourceLookup(String wanted) {
    this.wanted = wanted;
  }

  static byte[] read(Path container, String path) {
    SourceLookup lookup = new SourceLookup(path);
    Folders.visit(container, container.toString(), lookup);
    return lookup
        .found
        .orElseThrow(
            () ->
                new SolveException("cannot read " + path + ": " + container + " has no such file"))
        .get();
  }

  @Override
  public void onSource(String path, Supplier<byte[]> now, Supplier<byte[]> later) {
    if (path.equals(wanted)) {
      found = Optional.of(later);
    }
  }

  @Override
  public void onOther(String path) {}

  @Override
  public void onError(String path, SolveException error) {
    if (wanted.startsWith(path + File.separator)) {
      found =
          Optional.of(
              () -> {
                throw error;
              });
    }
  }
}
