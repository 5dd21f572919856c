package solve.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Checks that the launcher's cache was made for the Java that is running. The launcher cannot check
 * that itself when a version manager's shim chooses the Java.
 */
final class CdsArchiveCheck {
  private CdsArchiveCheck() {}

  /** Tells {@code make-cache} which Java this is. */
  public static void main(String[] args) {
    System.out.println(thisJava());
  }

  private static String thisJava() {
    return System.getProperty("java.vm.version").replace(' ', '_')
        + " "
        + System.getProperty("java.home");
  }

  /** Rebuilds the cache entry in the background if it was made for another Java. */
  static void renewIfStale() {
    String madeFor = System.getProperty("solve.madeFor");
    if (madeFor == null || madeFor.equals(thisJava())) {
      return;
    }
    Path entry = Path.of(System.getProperty("solve.entry"));
    try {
      String maker = Files.readSymbolicLink(entry.resolve("lib")).resolve("make-cache").toString();
      String shim = Files.readSymbolicLink(entry.resolve("java")).toString();
      new ProcessBuilder(maker, entry.getParent().toString(), shim)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      return; // Another run is rebuilding the entry. This run works without it.
    }
  }
}
