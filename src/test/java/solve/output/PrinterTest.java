package solve.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PrinterTest {
  @Test
  void numbersAndTextComeOutWholeAcrossItsBuffer() {
    long[] numbers =
        new Random(1).longs(20_000).map(number -> number >>> (1 + (number & 62))).toArray();
    String expected =
        Arrays.stream(numbers).mapToObj(number -> number + "迷\n").collect(Collectors.joining());
    assertThat(
            Printer.text(
                out -> Arrays.stream(numbers).forEach(number -> out.print(number).line("迷"))))
        .isEqualTo(expected);
  }

  @Test
  void aFailedWriteIsNotHidden() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    assertThatThrownBy(new Printer(closed, UTF_8).line("lost")::flush)
        .isInstanceOf(UncheckedIOException.class);
  }
}
