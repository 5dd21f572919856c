package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import solve.input.account.Verdict;
import solve.input.scan.Comments;
import solve.input.scan.Scanner;
import solve.input.text.Dialect;
import solve.input.text.Source;
import solve.input.tree.Context;
import solve.input.tree.Extent;
import solve.input.tree.Parser;
import solve.input.tree.Passage;
import solve.input.tree.Statement;

class ShortWayTest {
  private static final List<String> HEADERS =
      List.of("", "", "2\n", "3\n", "2 3\n", "3 2\n", "2 3 7\n", "2\n3\n", "7\n2 3\n", "2 3\n7\n");
  private static final List<String> GRIDS =
      List.of(
          "..O\n.O.\n",
          "...\n",
          "o\n",
          "., ., O\n., O, .\n",
          "[\"..O\", \".O.\"]\n",
          "[\"..O\", \".O\"]\n",
          "[\"..O\" \".O.\"]\n",
          "[\"...\"]\n",
          "[\".\", \"O\"]\n",
          "[[\".\", \".\", \"O\"], [\".\", \"O\", \".\"],]\n",
          "[[\".\", \".\", \"O\"], \".O.\"]\n",
          "{\"num\": 7, \"plate\": [\"..O\", \".O.\"]}\n",
          "[{\"num\": 7, \"plate\": [\"..O\", \".O.\"]}]\n",
          "{\"num\": 7, \"plate\": [\"..O\", \".O.\"], \"num\": 8}\n",
          "{\"data\": [\"..O\", \".O.\"], \"N\": 2, \"M\": 3}\n",
          "{\"data\": [\"..O\", \".O.\"], \"N\": 3, \"num\": 1}\n");

  @Test
  void comesToTheVerdictOfTheStages() throws IOException {
    int taken = 0;
    for (int mode = 0; mode < 8; mode++) {
      Dialect dialect = Reading.dialect((mode & 1) != 0, (mode & 2) != 0, (mode & 4) != 0);
      for (String header : HEADERS) {
        for (String grid : GRIDS) {
          List<Statement> statements = parse(header + grid, dialect);
          Verdict quick = ShortWay.judge(statements, Context.START, dialect);
          if (quick != null) {
            Verdict full =
                Stages.judge(new Passage(statements, Context.START, Extent.REST_OF_TEXT), dialect);
            assertThat(quick).as(header + grid).usingRecursiveComparison().isEqualTo(full);
            taken++;
          }
        }
      }
    }
    assertThat(taken).isGreaterThan(100);
  }

  private static List<Statement> parse(String text, Dialect dialect) throws IOException {
    Source source = new Source(new ByteArrayInputStream(text.getBytes(UTF_8)));
    Parser parser = new Parser(new Scanner(source, dialect, new Comments()), dialect);
    List<Statement> statements = new ArrayList<>();
    for (Statement next = parser.next(); next != null; next = parser.next()) {
      statements.add(next);
    }
    return statements;
  }
}
