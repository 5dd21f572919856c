package solve.stress.process;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds out whether a sandbox works on this machine, by running a command in it. */
public final class SandboxProbe {
  private static final Duration TIME_TO_START = Duration.ofSeconds(30);

  private SandboxProbe() {}

  /** Why the sandbox does not work, and what would mend that. No lines if it works. */
  public static List<String> problem(Sandbox sandbox) {
    if (!System.getProperty("os.name").equals("Linux")) {
      return List.of("the sandbox needs Linux");
    }
    if (Environment.findProgram("bwrap").isEmpty()) {
      return List.of(
          "bwrap is not on the PATH",
          "install bubblewrap, for example with: sudo apt install bubblewrap");
    }
    try (Workspace workspace = new Workspace(Optional.of(sandbox));
        Capture log = workspace.captureOutput("probe.log")) {
      // The subshell shows that the limit on processes leaves room to start one.
      ProcessBuilder command =
          workspace
              .command(List.of("/bin/sh", "-c", "(true) && true"))
              .directory(workspace.solutionFolder())
              .redirectErrorStream(true)
              .redirectOutput(log.redirect());
      long deadline = System.nanoTime() + TIME_TO_START.toNanos();
      if (workspace.runSolution(command, tree -> System.nanoTime() - deadline < 0).orElse(1) == 0) {
        return List.of();
      }
      List<String> lines = new ArrayList<>(Transcript.lines(log.text()));
      lines.add(
          "the sandbox needs bubblewrap 0.8 or newer, and a system that lets it make namespaces");
      lines.add(
          "most containers do not; Ubuntu 24.04 does after a step that sandbox.md in the manual gives");
      return lines;
    }
  }
}
