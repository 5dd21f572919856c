package solve.stress.grading;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.stress.language.SourceFile;
import solve.support.SolveException;

/**
 * Walks a submission's folder. It follows no link, and keeps paths as {@link Path}, so that no name
 * is lost.
 */
final class Folders {
  static final int LARGEST_SOURCE = 1 << 20;

  /** The files that mark a virtual environment, a CMake build and a cache, such as Cargo's. */
  static final Set<String> TOOL_MARKERS = Set.of("pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG");

  static final String NOT_ENTERED = " (not entered)";

  private static final Set<String> TOOL_FOLDERS = Set.of("node_modules", "__MACOSX");

  private Folders() {}

  static boolean isToolFolder(String name) {
    return TOOL_FOLDERS.contains(name);
  }

  /** Visits a file, a zip or a folder. {@code shown} is its path as users see it. */
  static void visit(Path path, String shown, ContentVisitor visitor) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      visitFolder(path, shown, visitor);
    } else if (Files.isSymbolicLink(path)) {
      visitor.onOther(shown + " (a link)");
    } else if (Files.isRegularFile(path) && Zips.isZip(shown)) {
      Zips.visit(path, shown, visitor);
    } else if (Files.isRegularFile(path) && SourceFile.hasKnownEnding(shown)) {
      Supplier<byte[]> bytes = () -> readSource(path, shown);
      visitor.onSource(shown, bytes, bytes);
    } else {
      visitor.onOther(shown);
    }
  }

  private static void visitFolder(Path folder, String shown, ContentVisitor visitor) {
    if (isToolFolder(new File(shown).getName())
        || TOOL_MARKERS.stream()
            .anyMatch(marker -> Files.exists(folder.resolve(marker), LinkOption.NOFOLLOW_LINKS))) {
      visitor.onOther(shown + NOT_ENTERED);
      return;
    }
    List<Path> children;
    try {
      children = list(folder, shown);
    } catch (SolveException error) {
      visitor.onError(shown, error);
      return;
    }
    children.forEach(child -> visit(child, childPath(shown, child), visitor));
  }

  /** The entries of a folder that are not hidden, sorted by name. */
  static List<Path> list(Path folder, String shown) {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !child.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new SolveException(shown + " is a folder that cannot be read");
    }
  }

  /** A name that is not text is shown with its bytes as %XX, so that two such names stay apart. */
  static String childPath(String folder, Path child) {
    Path name = child.getFileName();
    String text = isText(name) ? name.toString() : new File(child.toUri().getRawPath()).getName();
    return new File(folder, text).getPath();
  }

  /** Whether a path stays the same when it is turned into a string and back. */
  static boolean isText(Path path) {
    try {
      return Path.of(path.toString()).equals(path);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  static byte[] readSource(Path file, String shown) {
    try (InputStream in = Files.newInputStream(file)) {
      return readSource(in, shown);
    } catch (NoSuchFileException e) {
      throw new SolveException("cannot read " + shown + ": No such file or directory");
    } catch (AccessDeniedException e) {
      throw new SolveException("cannot read " + shown + ": Permission denied");
    } catch (IOException e) {
      throw SolveException.ofFile("read", shown, e);
    }
  }

  static byte[] readSource(InputStream in, String shown) throws IOException {
    byte[] bytes = in.readNBytes(LARGEST_SOURCE + 1);
    if (bytes.length > LARGEST_SOURCE) {
      throw new SolveException(shown + " is larger than 1 MB, the limit for a source file");
    }
    return bytes;
  }
}
