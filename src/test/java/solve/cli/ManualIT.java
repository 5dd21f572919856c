package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs every {@code console} block of the manual: a line after "$ " or "> " is typed, and its
 * output and exit code are checked.
 */
@Tag("slow")
class ManualIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)```console\n(.*?)```");

  private static final Pattern ERROR = Pattern.compile("(?m)^solve: |  error: ");
  private static final Pattern FAILURE =
      Pattern.compile("(?m)(?:^|  )(?:wrong answer|crash|time-out)");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "src/docs/input.md",
        "src/docs/output.md",
        "src/docs/practice.md",
        "src/docs/solutions.md",
        "src/docs/grading.md",
        "src/docs/puzzles.md",
        "src/docs/zh.md"
      })
  void theExamplesPrintWhatThePageShows(String page, @TempDir Path folder) throws Exception {
    String text = Files.readString(Path.of(page));
    if (text.contains("$ solve stress ")) {
      Tools.need("python3");
    }
    if (text.contains("$ solve stress maze class")) {
      Tools.needSandbox();
    }
    Shell shell = Shell.unpack(folder);
    List<String> blocks = BLOCK.matcher(text).results().map(match -> match.group(1)).toList();
    assertThat(blocks).isNotEmpty();
    for (String block : blocks) {
      if (block.contains("jq -r")) {
        Tools.need("jq");
      }
      StringBuilder typed = new StringBuilder("exec 2>&1\nmkdir -p src/docs\n");
      StringBuilder expected = new StringBuilder();
      for (String step : block.split("(?m)^(?=\\$ )", -1)) {
        StringBuilder shown = new StringBuilder();
        for (String line : step.lines().toList()) {
          boolean command = line.startsWith("$ ") || line.startsWith("> ");
          (command ? typed.append(line.substring(2)) : shown.append(line)).append('\n');
        }
        typed.append("echo exit $?\n");
        expected.append(shown).append("exit ").append(exitCode(shown.toString())).append('\n');
      }
      assertThat(shell.sh(typed.toString()).out()).as(block).isEqualTo(expected.toString());
    }
  }

  /** The exit code that goes with what a command shows. */
  private static int exitCode(String shown) {
    if (ERROR.matcher(shown).find()) {
      return 2;
    }
    return FAILURE.matcher(shown).find() ? 1 : 0;
  }
}
