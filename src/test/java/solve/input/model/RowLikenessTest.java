package solve.input.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.input.Reading;
import solve.maze.MazeRules;

class RowLikenessTest {
  private static boolean isMostlyCells(String text) {
    return RowLikeness.isMostlyCells(text, Reading.options("maze"));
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
        "R.dX",
        "..xr.",
        "..墙R",
        "..1",
        "0.R",
        "0..0"
      })
  void aRowWithASlipOrOfTheOtherGameLooksLikeOne(String text) {
    assertThat(isMostlyCells(text)).isTrue();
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
        "hello.world",
        "Round",
        "Could.",
        "RRR墙",
        "...迷宫",
        "RRRRRRRRRx"
      })
  void aWordOrANumberDoesNot(String text) {
    assertThat(isMostlyCells(text)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ,", "R.X"})
  void allCellsMeansAtLeastOneAndNothingElse(String text) {
    assertThat(RowLikeness.isAllCells(text, MazeRules.ALPHABET)).isFalse();
  }
}
