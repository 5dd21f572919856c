package solve.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
  @ParameterizedTest
  @CsvSource({
    "Ann, 3",
    "张伟, 4",
    "李娜（2）, 9",
    "さとう, 6",
    "김민, 4",
    "𠮷田, 4",
    "Zoe\u0308, 3",
    "x\u0302, 1",
    "𝒜, 1"
  })
  void aNameIsAsWideAsATerminalShowsIt(String name, int columns) {
    assertThat(Wording.width(name)).isEqualTo(columns);
  }
}
