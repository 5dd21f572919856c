package solve.input.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.input.Reading;
import solve.input.source.Source;
import solve.maze.MazeRules;

class StringScannerTest {
  private Source source;

  private StringScanner afterFirstString(String text) throws IOException {
    source = new Source(new ByteArrayInputStream(text.getBytes(UTF_8)));
    StringScanner strings = new StringScanner(source, Reading.options("maze"));
    strings.read(true);
    return strings;
  }

  @Test
  void eachStringHasItsOwnText() throws IOException {
    StringScanner strings = afterFirstString("'a b''c\\td''name''" + "a ".repeat(3000) + "'");
    assertThat(strings.text).isEqualTo("a b");
    strings.read(false);
    assertThat(strings.text).isEqualTo("c\td");
    strings.read(false);
    assertThat(strings.text).isEqualTo("name");
    assertThat(strings.read(true)).isTrue();
    assertThat(strings.text).isEqualTo("a ".repeat(2048));
  }

  @Test
  void aRowMayBeAsWideAsTheLimit() throws IOException {
    String widest = ".".repeat(Grid.MAX_SIDE);
    assertThat(afterFirstString("'" + widest + "'").isCells()).isTrue();
    assertThatThrownBy(() -> afterFirstString("'" + widest + "\\u004f'"))
        .hasMessageContaining("limit");
  }

  @ParameterizedTest
  @CsvSource({"RUD, true", "rud, false", "r.d, true", "RUX, true", "r u d, false", "r.x, true"})
  void lowerCaseNeedsADotToLookLikeARow(String text, boolean expected) throws IOException {
    assertThat(afterFirstString("'" + text + "'").looksLikeRow()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          '.', 'R', 'U', 'O'] | 3 | ]
          '.','R','U', 'O']   | 2 | , 'O']
          '.', 'X', 'O']      | 0 | , 'X', 'O']
          '.', 'RU']          | 0 | , 'RU']
          '.R', 'U']          | 0 | , 'U']
          '.' 'R']            | 0 | ` 'R']`
          """)
  void takesTheCellsThatAreWrittenAlike(String text, int count, String left) throws IOException {
    Row cells = new Row(MazeRules.ALPHABET);
    assertThat(afterFirstString(text).readMoreCells(cells)).isEqualTo(count > 0);
    assertThat(cells.length()).isEqualTo(count);
    assertThat(source.lookAhead(99)).isEqualTo(left);
  }

  @Test
  void takesTheRowsThatAreWrittenAlike() throws IOException {
    StringScanner strings = afterFirstString("'.O', 'RU', 'LD', \"..\"]");
    GridBuilder rows = new GridBuilder(MazeRules.ALPHABET, 2);
    assertThat(strings.readMoreRows(rows)).isTrue();
    assertThat(strings.readMoreRows(rows)).isFalse();
    assertThat(rows.rows()).isEqualTo(2);
  }
}
