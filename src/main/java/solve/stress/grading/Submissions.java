package solve.stress.grading;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.stress.StressOptions;
import solve.stress.language.SourceFile;
import solve.support.SolveException;

/**
 * The submissions that a command names. One folder given alone is a class, and each entry in it is
 * a submission. Otherwise each argument is one.
 */
public final class Submissions {
  /** A submission's path as users see it, and where it is. */
  private record Place(String shown, Path path) {}

  private static final Pattern README = Pattern.compile("README.*|(?i:readme(?:\\.md|\\.txt)?)");

  private final List<Place> places = new ArrayList<>();
  private final List<String> arguments;
  private final boolean isClass;

  /**
   * {@code ownPaths} are the run's tests and reports, which are no submissions even in the class's
   * folder.
   */
  public Submissions(List<String> arguments, List<Path> ownPaths) {
    this.arguments = arguments;
    Path first = Path.of(arguments.get(0));
    isClass = arguments.size() == 1 && Files.isDirectory(first);
    if (!isClass) {
      arguments.forEach(
          argument ->
              places.add(new Place(new File(argument).getPath(), resolved(Path.of(argument)))));
      return;
    }
    List<Path> own = ownPaths.stream().map(Submissions::resolved).toList();
    for (Path child : Folders.list(resolved(first), arguments.get(0))) {
      if (!README.matcher(child.getFileName().toString()).matches() && !own.contains(child)) {
        places.add(new Place(Folders.childPath(arguments.get(0), child), child));
      }
    }
    if (places.isEmpty()) {
      throw new SolveException(arguments.get(0) + " is a folder with no submission");
    }
  }

  /** A link that the user has typed is followed, unlike one within a submission. */
  private static Path resolved(Path typed) {
    try {
      return typed.toRealPath();
    } catch (IOException e) {
      return typed;
    }
  }

  /** Whether one file was named, which gets a full report and not a line. */
  public boolean isOneFile() {
    return !isClass && places.size() == 1 && !Zips.isZip(places.get(0).shown);
  }

  /** Whether that one file may be the user's own work: it is not taken from within a submission. */
  public boolean isOnePlainFile() {
    return isOneFile() && container(places.get(0)).isEmpty();
  }

  /**
   * The current folder, or the nearest folder above it that is not within an argument. A version
   * manager obeys files in the folder where it is run, and rust-toolchain.toml can name any
   * program.
   */
  public Path trustedFolder() {
    Path folder = resolved(Path.of(""));
    for (String argument : arguments) {
      Path handedIn = resolved(Path.of(argument));
      if (folder.startsWith(handedIn) && handedIn.getParent() != null) {
        folder = handedIn.getParent();
      }
    }
    return folder;
  }

  public List<Path> paths() {
    return places.stream().map(place -> container(place).orElse(place.path)).toList();
  }

  /** At least one entry for each submission, sorted by path within each argument. */
  public List<Entry> entries(StressOptions options) {
    Comparator<Entry> byPath = Comparator.comparing(Entry::file);
    Stream<Entry> all =
        places.stream().flatMap(place -> entries(place, options).stream().sorted(byPath));
    return (isClass ? all.sorted(byPath) : all).toList();
  }

  private List<Entry> entries(Place place, StressOptions options) {
    boolean plainFile =
        Files.isRegularFile(place.path, LinkOption.NOFOLLOW_LINKS) && !Zips.isZip(place.shown);
    if (plainFile
        || Files.notExists(place.path, LinkOption.NOFOLLOW_LINKS)
        || container(place).isPresent()) {
      return List.of(new Entry(place.shown, place.shown, () -> read(place)));
    }
    Submission submission = new Submission(place.shown, options);
    Folders.visit(place.path, place.shown, submission);
    return submission.entries();
  }

  private SourceFile read(Place place) {
    if (!SourceFile.hasKnownEnding(place.shown)) {
      String advice =
          isClass ? "" : "; to run a command, write `solve stress marble|maze -- COMMAND`";
      String problem =
          Files.notExists(place.path)
              ? " does not exist"
              : " does not end in " + SourceFile.knownEndings() + " or .zip";
      throw new SolveException(place.shown + problem + advice);
    }
    Optional<Path> container = container(place);
    byte[] bytes =
        container.isPresent()
            ? SourceLookup.read(container.get(), place.shown)
            : Folders.readSource(place.path, place.shown);
    return new SourceFile(place.shown, bytes);
  }

  /**
   * A line may show a path that the system does not know, as it leads into a zip or has %XX for
   * bytes. For such a path, this is the last part of it that exists.
   */
  private static Optional<Path> container(Place place) {
    Path missing = place.path;
    while (!Files.exists(missing, LinkOption.NOFOLLOW_LINKS) && missing.getParent() != null) {
      Path parent = missing.getParent();
      if (Files.exists(parent)) {
        boolean holdsIt =
            Zips.isZip(parent.toString()) || missing.getFileName().toString().contains("%");
        return holdsIt ? Optional.of(parent) : Optional.empty();
      }
      missing = parent;
    }
    return Optional.empty();
  }
}
