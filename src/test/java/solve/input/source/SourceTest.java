package solve.input.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.input.Reading;
import solve.maze.MazeRules;

/** A short cut that stops early changes no puzzle, so only these tests show that it is taken. */
class SourceTest {
  private final Row row = new Row(MazeRules.ALPHABET);
  private final GridBuilder grid = new GridBuilder(MazeRules.ALPHABET, 2);

  private static Source source(String text) throws IOException {
    Source source = new Source(new ByteArrayInputStream(text.getBytes(UTF_8)));
    source.startLine();
    return source;
  }

  private String rows() {
    return String.join("/", Boards.rows(grid.build()));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 100})
  void aCharacterOrALineEndMayComeInPieces(int piece) throws IOException {
    Source source = new Source(Reading.trickle("é迷\r\n😀\r\u2028a\r".getBytes(UTF_8), piece));
    StringBuilder text = new StringBuilder();
    while (source.peek() != Source.END) {
      text.appendCodePoint(source.next());
    }
    assertThat(text).hasToString("é迷\n😀\n\na\n");
    assertThat(source.place()).isEqualTo(new Place(5, 1));
  }

  @ParameterizedTest
  @CsvSource({"2, 'b '", "4, b ='", "9, b ='c"})
  void looksAheadWithinTheLineAndDoesNotMove(int most, String expected) throws IOException {
    Source source = source("ab ＝‘c\nd");
    source.next();
    assertThat(source.lookAhead(most)).isEqualTo(expected);
    assertThat(source.place()).isEqualTo(new Place(1, 2));
  }

  @Test
  void countsTheColumnsThatItMovesPast() throws IOException {
    Source source = source("  a.b_1 .RO+rest\nnext");
    assertThat(source.skipSpaces()).isTrue();
    assertThat(source.skipSpaces()).isFalse();
    source.skipWord();
    assertThat(source.column()).isEqualTo(8);
    source.next();
    source.readCells(row);
    assertThat(source.column()).isEqualTo(12);
    assertThat(source.readLine(5)).isEqualTo("+rest");
    assertThat(source.place()).isEqualTo(new Place(1, 17));
  }

  @Test
  void readsNoLineThatIsTooLong() throws IOException {
    assertThat(source("a\tb\n").readLine(2)).isEqualTo("a\tb");
    assertThat(source("a\tb\n").readLine(1)).isNull();
  }

  @Test
  void keepsTheTextOfALineUntilTheNextStarts() throws IOException {
    Source source = source("first\nsecond");
    Checkpoint start = source.checkpoint();
    source.skip(6);
    source.trim();
    assertThat(source.canResetTo(start)).isTrue();
    source.startLine();
    assertThat(source.canResetTo(start)).isFalse();
  }

  @Test
  void keepsOnlyTheEndOfAVeryLongLine() throws IOException {
    Source source = source("x".repeat(Source.LONGEST_LINE + 10));
    Checkpoint start = source.checkpoint();
    source.skip(Source.LONGEST_LINE);
    source.trim();
    assertThat(source.canResetTo(start)).isTrue();
    Checkpoint recent = source.checkpoint();
    source.next();
    source.trim();
    assertThat(source.canResetTo(start)).isFalse();
    assertThat(source.canResetTo(recent)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    ".O/RU/.D/, -1, .O/RU/.D",
    ".O/RU/.D/, 2, .O/RU",
    ".O/do/.D/, -1, .O",
    ".O/do/.D/, 3, .O/DO/.D",
    ".O/RX/.D/, 3, .O",
    ".O/RUU/, 3, .O",
    ".O/RU, 3, .O"
  })
  void takesBareRows(String lines, long size, String expected) throws IOException {
    Source source = source(lines.replace('/', '\n'));
    source.readBareRows(row, grid, size);
    assertThat(source.line()).isEqualTo(grid.rows() + 1);
    assertThat(rows()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ,'.O', 'RU'] x    | 9 | .O/RU | ] x
          ,'.O', 'RU'] x    | 1 | .O    | , 'RU'] x
          ,'.O', "RU'] x    | 9 | .O    | , "RU'] x
          ,'.O', 'RU"] x    | 9 | .O    | , 'RU"] x
          ,'.O', 'RU'*2] x  | 9 | .O    | , 'RU'*2] x
          ,'.O', 'RX'] x    | 9 | .O    | , 'RX'] x
          ,'.O'] 'RU'] x    | 9 | .O    | ] 'RU'] x
          """)
  void takesQuotedRows(String text, long most, String expected, String left) throws IOException {
    Source source = source(text);
    source.readQuotedRows(row, grid, '\'', most);
    assertThat(rows()).isEqualTo(expected);
    assertThat(source.column()).isEqualTo(text.length() - left.length() + 1);
    assertThat(source.lookAhead(99)).isEqualTo(left);
  }

  @Test
  void takesCellsThatAreSpacedAlike() throws IOException {
    Source source = source("., R, U, D,L, O");
    source.next();
    Checkpoint afterFirst = source.checkpoint();
    source.skip(3);
    source.readCellsSpacedLike(afterFirst, row);
    assertThat(row.length()).isEqualTo(2);
    assertThat(source.column()).isEqualTo(11);
    assertThat(source.lookAhead(99)).isEqualTo(",L, O");
  }
}
