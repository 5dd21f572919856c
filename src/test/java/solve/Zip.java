package solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes zips for tests. */
public final class Zip {
  private Zip() {}

  /** Takes each entry's name and then its text. */
  public static Path write(Path file, String... namesAndTexts) throws IOException {
    return write(file, UTF_8, namesAndTexts);
  }

  public static Path write(Path file, Charset names, String... namesAndTexts) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), names)) {
      // Uncompressed text can be damaged in place.
      zip.setLevel(0);
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    }
    return file;
  }
}
