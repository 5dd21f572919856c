package solve.cli;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import solve.support.Host;
import solve.support.SolveException;

/** A file that is written whole or not at all, and never over one of the run's inputs. */
final class OutputFile {
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final String name;

  /** Checks the name at once, so that no long run ends in a file that cannot be written. */
  OutputFile(String name, List<String> inputs) {
    this.name = name;
    File file = new File(name).getAbsoluteFile();
    if (file.exists() ? !file.isFile() : !file.getParentFile().isDirectory()) {
      throw new SolveException(
          "cannot write "
              + name
              + (file.exists() ? ": it is not a plain file" : ": no such folder"));
    }
    try {
      if (file.exists() && Host.THIS.isReadOnly(file.toPath())) {
        throw new SolveException("cannot write " + name + ": it is read-only");
      }
    } catch (IOException e) {
      throw InputFile.failure("write", name, e);
    }
    if (!file.getParentFile().canWrite()) {
      throw new SolveException("cannot write " + name + ": its folder is read-only");
    }
    for (String input : inputs) {
      File other = new File(input.equals(InputFile.STANDARD) ? "/dev/stdin" : input);
      try {
        if (file.exists() && other.exists() && Files.isSameFile(file.toPath(), other.toPath())) {
          throw new SolveException(
              name + " is an input of this run; choose another name to write to");
        }
      } catch (IOException e) {
        throw InputFile.failure("write", name, e);
      }
    }
  }

  /** A file in this folder whose name starts with a stem and is not yet taken. */
  static OutputFile unused(String stem, String ending) {
    String name = stem + ending;
    for (int copy = 2; new File(name).exists(); copy++) {
      name = stem + "-" + copy + ending;
    }
    return new OutputFile(name, List.of());
  }

  String name() {
    return name;
  }

  void write(Content content) {
    try {
      // The canonical file is the one behind any link, which then stays a link.
      Path target = new File(name).getCanonicalFile().toPath();
      File draft = File.createTempFile(".solve", ".part", target.getParent().toFile());
      draft.deleteOnExit();
      try {
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream(draft))) {
          // Before the content, so that a private file is never readable by others.
          if (Files.exists(target)) {
            Host.THIS.copyPermissions(target, draft.toPath());
          }
          content.writeTo(out);
        }
        Files.move(draft.toPath(), target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft.toPath());
      }
    } catch (IOException e) {
      throw InputFile.failure("write", name, e);
    } catch (UncheckedIOException e) {
      throw InputFile.failure("write", name, e.getCause());
    }
  }
}
