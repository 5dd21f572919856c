package solve.output;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import solve.support.Host;
import solve.support.SolveException;

/** A file that is written whole or not at all, and never over one of the run's inputs. */
public final class OutputFile {
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final String SOURCE =
      "(?is).*\\.(py|java|kt|scala|c|cc|cpp|cxx|h|hpp|cs|[cm]?js|ts|go|rs|rb|php|pl|lua|swift|dart|hs|sh)";

  private final String name;

  /** Checks the name at once, so that no long run ends in a file that cannot be written. */
  public OutputFile(String name, List<String> inputs) {
    this.name = name;
    File file = new File(name).getAbsoluteFile();
    if (file.exists() ? !file.isFile() : !file.getParentFile().isDirectory()) {
      throw new SolveException(
          "cannot write "
              + name
              + (file.exists() ? ": it is not a plain file" : ": no such folder"));
    }
    try {
      if (file.exists() && isReadOnly(file.toPath())) {
        throw new SolveException("cannot write " + name + ": it is read-only");
      }
    } catch (IOException e) {
      throw SolveException.ofFile("write", name, e);
    }
    if (!file.getParentFile().canWrite()) {
      throw new SolveException("cannot write " + name + ": its folder is read-only");
    }
    for (String input : inputs) {
      File other = new File(input.equals("-") ? "/dev/stdin" : input);
      try {
        if (file.exists() && other.exists() && isOrHolds(other, file)) {
          throw new SolveException(
              name + " is an input of this run; choose another name to write to");
        }
      } catch (IOException e) {
        throw SolveException.ofFile("write", name, e);
      }
    }
  }

  /** Every file in a folder that is an input counts as an input too. */
  private static boolean isOrHolds(File input, File file) throws IOException {
    return Files.isSameFile(file.toPath(), input.toPath())
        || (input.isDirectory()
            && file.toPath().toRealPath().startsWith(input.toPath().toRealPath()));
  }

  /** Root may write to any file, so the owner's permission is checked too. */
  private static boolean isReadOnly(Path file) throws IOException {
    return !Files.isWritable(file)
        || (Host.THIS != Host.WINDOWS
            && !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE));
  }

  /** A file in this folder whose name starts with a stem and is not yet taken. */
  public static OutputFile unused(String stem, String ending) {
    String name = stem + ending;
    for (int copy = 2; new File(name).exists(); copy++) {
      name = stem + "-" + copy + ending;
    }
    return new OutputFile(name, List.of());
  }

  /**
   * Creates a folder, or checks that it is empty. {@code things} names its contents in an error.
   */
  public static void makeEmptyFolder(String name, String things) {
    File folder = new File(name);
    String[] present = folder.list();
    if (folder.exists() ? present == null || present.length > 0 : !folder.mkdirs()) {
      String why =
          folder.exists() ? "it must be a new or an empty folder" : "the folder cannot be made";
      throw new SolveException("cannot write " + things + " to " + name + ": " + why);
    }
  }

  /** Refuses to write over a source file, as {@code --save mine.py} typed in haste would. */
  public OutputFile unlessSource() {
    File file = new File(name);
    try {
      if (file.exists() && (name.matches(SOURCE) || file.getCanonicalPath().matches(SOURCE))) {
        throw new SolveException(name + " is a source file; choose another name to write to");
      }
      return this;
    } catch (IOException e) {
      throw SolveException.ofFile("write", name, e);
    }
  }

  public String name() {
    return name;
  }

  /** Not {@code File.createTempFile}, whose source of random names takes long to start. */
  private static File newDraft(Path folder) throws IOException {
    String name = ".solve" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part";
    File draft = folder.resolve(name).toFile();
    if (!draft.createNewFile()) {
      throw new IOException("another file has its temporary name");
    }
    draft.deleteOnExit();
    return draft;
  }

  public void write(Content content) {
    try {
      // The canonical file is the one behind any link, which then stays a link.
      Path target = new File(name).getCanonicalFile().toPath();
      File draft = newDraft(target.getParent());
      try {
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream(draft))) {
          // Before the content, so that a private file is never readable by others.
          if (Files.exists(target) && Host.THIS != Host.WINDOWS) {
            Files.setPosixFilePermissions(draft.toPath(), Files.getPosixFilePermissions(target));
          }
          content.writeTo(out);
        }
        Files.move(draft.toPath(), target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft.toPath());
      }
    } catch (IOException e) {
      throw SolveException.ofFile("write", name, e);
    } catch (UncheckedIOException e) {
      throw SolveException.ofFile("write", name, e.getCause());
    }
  }
}
