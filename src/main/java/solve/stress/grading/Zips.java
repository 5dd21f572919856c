package solve.stress.grading;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import solve.stress.language.SourceFile;
import solve.stress.process.Workspace;
import solve.support.SolveException;

/**
 * Reads a zip as if it were a folder. Nothing is unpacked, so an entry's name is only ever shown.
 */
final class Zips {
  private static final int MOST_ENTRIES = 100_000;

  /** The format's encoding for names without its UTF-8 flag. It takes any bytes, so also GBK's. */
  private static final Charset LEGACY_NAMES = Charset.forName("IBM437");

  /**
   * Some tools write backslashes. But after a byte outside ASCII, a backslash may be half of a GBK
   * character.
   */
  private static final String SEPARATOR = "/|(?<!\\P{ASCII})\\\\";

  private interface Reading<T> {
    T from(ZipFile zip) throws IOException;
  }

  private Zips() {}

  static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  static void visit(Path file, String shown, ContentVisitor visitor) {
    try {
      open(
          file,
          shown,
          zip -> {
            visitEntries(zip, file, shown, visitor);
            return zip;
          });
    } catch (SolveException error) {
      visitor.onError(shown, error);
    }
  }

  private static void visitEntries(ZipFile zip, Path file, String shown, ContentVisitor visitor) {
    if (zip.size() > MOST_ENTRIES) {
      throw tooManyEntries(shown);
    }
    // Each ends in a slash, and the top of the zip is a lone slash.
    Set<String> toolFolders = new HashSet<>();
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String name = normalName(entry);
      int start = name.lastIndexOf('/') + 1;
      if (Folders.TOOL_MARKERS.contains(name.substring(start))) {
        toolFolders.add(name.substring(0, start));
      }
    }

    for (ZipEntry entry : Collections.list(zip.entries())) {
      String name = normalName(entry);
      if (entry.isDirectory()
          || name.isEmpty()
          || name.contains("/.")
          || entry.getName().endsWith("\\")) {
        continue;
      }
      Optional<String> skipped = toolFolderAround(name, toolFolders);
      String path = new File(shown + skipped.orElse(name)).getPath();
      if (skipped.isPresent()) {
        visitor.onOther(path + Folders.NOT_ENTERED);
      } else if (!SourceFile.hasKnownEnding(name)) {
        visitor.onOther(path);
      } else {
        visitor.onSource(
            path,
            () -> read(zip, entry, path),
            () -> open(file, shown, again -> read(again, entry, path)));
      }
    }
  }

  /** An entry's name with a slash before each part, and no "." or ".." parts. */
  private static String normalName(ZipEntry entry) {
    return Stream.of(entry.getName().split(SEPARATOR, -1))
        .filter(part -> !part.matches("\\.{0,2}"))
        .map(part -> "/" + part)
        .collect(Collectors.joining());
  }

  /** The outermost folder round an entry that is not entered, if there is one. */
  private static Optional<String> toolFolderAround(String name, Set<String> marked) {
    int start = 0;
    for (int slash = 0; slash >= 0; slash = name.indexOf('/', slash + 1)) {
      String folder = name.substring(0, slash + 1);
      if (marked.contains(folder) || Folders.isToolFolder(name.substring(start, slash))) {
        return Optional.of(folder);
      }
      start = slash + 1;
    }
    return Optional.empty();
  }

  /** ZipFile does not compare checksums itself. */
  private static byte[] read(ZipFile zip, ZipEntry entry, String path) {
    try (InputStream stream = zip.getInputStream(entry);
        CheckedInputStream in = new CheckedInputStream(stream, new CRC32())) {
      byte[] bytes = Folders.readSource(in, path);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
      return bytes;
    } catch (IOException e) {
      throw new SolveException(path + " is damaged in its zip (" + e.getMessage() + ")");
    }
  }

  /** ZipFile takes its file's name as text, so any other name is reached through a link of ours. */
  private static <T> T open(Path file, String shown, Reading<T> reading) {
    try (Workspace scratch = new Workspace(Optional.empty())) {
      Path named =
          Folders.isText(file)
              ? file
              : Files.createSymbolicLink(
                  scratch.folder().resolve("link.zip"), file.toAbsolutePath());
      try (ZipFile zip = openIndex(named.toFile(), shown)) {
        return reading.from(zip);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new SolveException(shown + " is damaged, encrypted or no zip (" + e.getMessage() + ")");
    }
  }

  /** ZipFile reads the whole index into one array before the entries can be counted. */
  private static ZipFile openIndex(File file, String shown) throws IOException {
    try {
      return new ZipFile(file, LEGACY_NAMES);
    } catch (OutOfMemoryError e) {
      throw tooManyEntries(shown);
    }
  }

  private static SolveException tooManyEntries(String shown) {
    return new SolveException(shown + " has too many entries; the limit is 100,000");
  }
}
