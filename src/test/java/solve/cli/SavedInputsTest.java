package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pipes files and pastes into the command. Each comes with its arguments, a kind and a value. */
class SavedInputsTest {
  private static final Path FOLDER = Path.of("testdata/input");

  private enum Kind {
    /** The value's words are the output, one a line. */
    ANSWER,
    /** There is no output, and the error holds each of the value's words. */
    REFUSE,
    /** A refusal comes after none or some of the value's words. */
    STOPS,
    /** An unclear text, which may do as ANSWER or as STOPS. */
    EITHER
  }

  @Test
  void readsFilesAsPeopleHoldThem() throws IOException {
    List<String> rows = Files.readAllLines(FOLDER.resolve("cases.tsv"));
    assertThat(rows).isNotEmpty();
    for (String row : rows) {
      String[] fields = row.split("\t", -1);
      check(row, Files.readAllBytes(FOLDER.resolve(fields[0])), fields[1], fields[2], fields[3]);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pastes.jsonl", "tables.jsonl"})
  void readsPastes(String file) throws IOException {
    List<String> lines = Files.readAllLines(FOLDER.resolve(file));
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      Map<String, String> paste = fieldsOf(line);
      byte[] text = paste.get("text").getBytes(UTF_8);
      check(line, text, paste.get("args"), paste.get("kind"), paste.get("value"));
    }
  }

  private static Map<String, String> fieldsOf(String json) throws IOException {
    Map<String, String> fields = new HashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      parser.nextToken();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        fields.put(key, parser.nextTextValue());
      }
    }
    return fields;
  }

  private static void check(String name, byte[] text, String args, String kindName, String value) {
    Kind kind = Kind.valueOf(kindName.toUpperCase(Locale.ROOT));
    Run run = Run.on(Terminal.NONE, text, Run.words(args));
    String answers = value.isEmpty() ? "" : value.replace(' ', '\n') + "\n";
    if (kind == Kind.ANSWER || (kind == Kind.EITHER && run.exitCode() == 0)) {
      assertThat(run).as(name).isEqualTo(new Run(0, answers, ""));
      return;
    }
    assertThat(run.exitCode()).as(name).isEqualTo(2);
    assertThat(run.err()).as(name).matches("solve: stdin:\\d+:\\d+: .+\n");
    assertThat(kind == Kind.REFUSE ? "" : answers).as(name).startsWith(run.out());
    if (kind == Kind.REFUSE) {
      assertThat(run.err().toLowerCase(Locale.ROOT))
          .as(name)
          .contains(Run.words(value.toLowerCase(Locale.ROOT)));
    }
  }
}
