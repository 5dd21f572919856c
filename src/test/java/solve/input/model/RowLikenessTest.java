package solve.input.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.input.Reading;

class RowLikenessTest {
  private static RowLikeness inMaze(String text) {
    return RowLikeness.of(text, Reading.options("maze"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RRX",
        ".U0",
        ".X",
        "..…O",
        "ＲＵ.",
        "|R|R|X|",
        "'R','R','X'",
        "WE",
        "W E O",
        ".WEX",
        "rud",
        "RUdX.",
        "..xr.",
        "..墙R",
        "RRRRRRRRRRRx",
        "..1"
      })
  void aRowWithASlipOrOfTheOtherGameLooksLikeOne(String text) {
    assertThat(inMaze(text).looksLikeRow()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "RX",
        ".XY",
        "|R|X|",
        "'R','X'",
        "W",
        "We",
        "WEX",
        "RWEX",
        "000",
        "1.0",
        "Round",
        "Could.",
        "RRR墙",
        "...迷宫",
        "RRRRRRRRRx"
      })
  void aWordOrANumberDoesNot(String text) {
    assertThat(inMaze(text).looksLikeRow()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ,", "R.X"})
  void allCellsMeansAtLeastOneAndNothingElse(String text) {
    assertThat(inMaze(text).isAllCells()).isFalse();
  }
}
