package solve.stress.process;

import java.util.ArrayList;
import java.util.List;
import solve.support.Wording;

/** What a process printed, cut down to the lines that a person needs. */
public final class Transcript {

  private static final int LINES_AT_EACH_END = 8;
  private static final int WIDEST = 160;

  private Transcript() {}

  /** Both ends are kept, since Java names an exception first and Python last. */
  public static List<String> lines(String text) {
    return lines(text, LINES_AT_EACH_END);
  }

  static List<String> lines(String text, int atEachEnd) {
    List<String> all = text.lines().filter(line -> !line.isBlank()).toList();
    List<String> shown = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (i < atEachEnd || i >= all.size() - atEachEnd) {
        shown.add(
            Wording.escaped(
                Wording.clipped(all.get(i).stripTrailing().replace("\t", "    "), WIDEST)));
      } else if (i == atEachEnd) {
        shown.add("...");
      }
    }
    return shown;
  }
}
