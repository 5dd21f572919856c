package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;

/** Text that must be UTF-8. A NUL is refused too, as UTF-16 without a byte-order mark has them. */
final class StrictUtf8Reader extends BufferedReader {
  StrictUtf8Reader(InputStream in) {
    super(new InputStreamReader(in, UTF_8.newDecoder()));
  }

  @Override
  public int read() throws IOException {
    int c = super.read();
    if (c == 0) {
      throw new CharacterCodingException();
    }
    return c;
  }
}
