package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The completions and the man page of the package, through bash and mandoc. */
@Tag("slow")
class CompletionIT {
  @Test
  void bashOffersWordsAndLeavesFileNamesAsText(@TempDir Path folder) throws Exception {
    Tools.need("bash");
    Shell shell = Shell.unpack(folder);
    Files.writeString(
        shell.work().resolve("try"),
        """
        . "$PACKAGE/share/bash-completion/completions/solve"
        compopt() { [[ $1 == +o ]] && echo -n 'no files: '; return 0; }
        offer() { COMP_WORDS=(solve "$@"); COMP_CWORD=$#; _solve; (IFS='|'; echo "${COMPREPLY[*]}"); }
        touch 'ma$(touch seen).py' "bob's.txt"
        offer co
        offer maze --d
        offer generate maze --kind = s
        offer maze bo
        offer stress ma
        complete -p solve
        ls seen 2>/dev/null
        """);
    assertThat(shell.sh("bash try").out().lines())
        .containsExactly(
            "no files: convert",
            "no files: --distances",
            "no files: sparse|snake",
            "",
            "marble|maze|ma$(touch seen).py",
            "complete -o default -F _solve solve");
  }

  @Test
  void mandocFindsNoFaultInTheManPage(@TempDir Path folder) throws Exception {
    Tools.need("mandoc");
    Run lint = Shell.unpack(folder).sh("mandoc -T lint \"$PACKAGE/share/man/man1/solve.1\"");
    assertThat(lint).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void theCompletionsAndTheManPageHaveEveryOption() throws IOException {
    Map<String, CommandLine> commands = RootCommand.parser(null).getSubcommands();
    List<String> options =
        commands.values().stream()
            .flatMap(command -> command.getCommandSpec().options().stream())
            .map(option -> option.longestName())
            .toList();
    for (String file :
        List.of(
            "bash-completion/completions/solve", "zsh/site-functions/_solve", "man/man1/solve.1")) {
      assertThat(Files.readString(Path.of("target/solve/share", file)).replace("\\-", "-"))
          .contains(options)
          .contains(commands.keySet());
    }
  }
}
