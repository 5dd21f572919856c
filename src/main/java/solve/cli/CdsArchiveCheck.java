package solve.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The entry of the launcher's cache that this run was given. Behind a version manager's shim the
 * launcher cannot see which Java it starts, so that is checked here.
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

  /** Has the entry made anew, in the background, if it is for another Java. */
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
      return; // Another run is renewing it, and this one does not need it.
    }
  }
}
