package solve.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Boards;

class QuotingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          C:\\work\\mine.py | C:\\work\\mine.py
          my file.py        | "my file.py"
          a&b.py            | "a&b.py"
          %PATH%.py         | ""^%"PATH"^%".py"
          my folder\\       | "my folder\\\\"
          """)
  void quotesForCmd(String word, String quoted) {
    assertThat(Host.WINDOWS.commandLine(List.of("solve", word))).isEqualTo("solve " + quoted);
  }

  @Test
  void whatIsQuotedForWindowsSplitsBackIntoTheSameWords() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      List<String> words = Boards.random(random, "a \"\\迷&", 3, 1 + random.nextInt(5));
      assertThat(Quoting.splitLikeWindows(Host.WINDOWS.commandLine(words))).isEqualTo(words);
    }
  }
}
