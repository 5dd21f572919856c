package solve.stress.language;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.support.SolveException;

/**
 * Bounds the work of searching one source file. Some of our patterns take quadratic time, so a file
 * made for the purpose could otherwise hold up a whole class for hours.
 */
final class SearchBudget {
  /** About 15 seconds' work, counted in characters read. */
  private static final long MOST_READS = 1_000_000_000;

  private static final int READS_PER_SEARCH = 500;

  private final String path;
  private long reads;

  SearchBudget(String path) {
    this.path = path;
  }

  void spend(long count) {
    reads += count;
    if (reads > MOST_READS) {
      throw new SolveException(
          path + " is too long or too tangled to be searched for its function");
    }
  }

  /** A matcher that spends from this budget as it reads. */
  Matcher matcher(Pattern pattern, String text) {
    spend(READS_PER_SEARCH);
    return pattern.matcher(
        new CharSequence() {
          @Override
          public char charAt(int index) {
            spend(1);
            return text.charAt(index);
          }

          @Override
          public int length() {
            return text.length();
          }

          @Override
          public CharSequence subSequence(int from, int to) {
            return text.subSequence(from, to);
          }

          @Override
          public String toString() {
            return text;
          }
        });
  }
}
