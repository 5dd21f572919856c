package solve.input.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableLineTest {
  private static TableLine line(String text) {
    return new TableLine(text, 1, 0, text.length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
          Row 1: [., 'O'] = 1:/./O = 0
          | . | ' | R |   = ./'/R  = 0
          `\t\t.\tO`      = ./O    = 0
          `.\t\tO`        = ./O    = 3
          ,,.,,O          = ./O    = 1
          '',.,''         = .      = 1
          ,'',.           = .      = 1
          """)
  void splitsIntoFieldsAndFindsTheFirstEmptyOne(String text, String fields, long emptyColumn) {
    TableLine line = line(text);
    assertThat(IntStream.range(0, line.count()).mapToObj(line::get))
        .containsExactly(fields.split("/", -1));
    assertThat(line.emptyField() == null ? 0 : line.emptyField().place().column())
        .isEqualTo(emptyColumn);
  }

  @ParameterizedTest
  @CsvSource({"0 O, 0", "12. O, 12", "3) O, 3", "1234567, 1234567", "12345678, -1", "1.: O, -1"})
  void aLabelIsAShortNumberWithAtMostOneMark(String text, int label) {
    assertThat(line(text).label()).isEqualTo(label);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[", "]", "|"})
  void aBorderAloneIsNeitherEmptyNorNumbers(String text) {
    assertThat(line(text).isEmpty()).isFalse();
    assertThat(line(text).isOnlyNumbers()).isFalse();
  }
}
