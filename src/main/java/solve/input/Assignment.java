package solve.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.input.Declared.Name;

/**
 * A number given by name, such as {@code num = 5}, {@code "N": 4} or {@code let rows: usize = 4}.
 *
 * @param statement whether nothing follows it, as in code and not in a sentence
 */
record Assignment(Name name, Numeral number, boolean statement) {

  /** Compiled on first use: plain rows never need them. */
  private static final class Patterns {
    static final String TYPE = "(?: *+: *+[a-z]\\w*+| ++int\\d*+)?";
    static final String SIGN = "(?:[ `]|\\*\\*)*+(?::=|=>|[:=]|(?=[-+*/]=))(?:[ `]|\\*\\*)*+";

    /** In C++ and Java a constant N is the bound of an array, not the size of this grid. */
    static final String NO_BOUND = "(?<!(?:const|constexpr|final) int (?=[nm]\\b))";

    /** A name, a sign, a number, and the rest of its clause: a comma before a digit ends none. */
    static final Pattern ASSIGNMENT =
        Pattern.compile(
            "(?i)"
                + NO_BOUND
                + "(?<![a-z\\d_])(num|n|m|rows|cols)"
                + TYPE
                + SIGN
                + "((?:[-+*/]=?)? ?\\d++)(?=([^,;]*+(?:, ?\\d[^;]*+)?))");

    /** After a plain number: Markdown, a full stop, or the next assignment. */
    static final Pattern END =
        Pattern.compile(
            "(?:`[ `*>|.]*+|\\*\\*[ `]*+|[ |]*+\\.? *+)|[ `*>]*[ `]\\p{L}[\\p{L}\\w]*+[ *]*+[:=].*");

    static final Pattern SENTENCE = Pattern.compile(" ++\\p{L}.*");
  }

  /** The assignments in a piece of text that starts at {@code place}. */
  static List<Assignment> find(String text, Place place, Dialect dialect) {
    if (text.indexOf('=') < 0 && text.indexOf(':') < 0) {
      return List.of();
    }
    List<Assignment> found = new ArrayList<>();
    Matcher matcher = Patterns.ASSIGNMENT.matcher(text);
    while (matcher.find()) {
      Name name =
          switch (matcher.group(1).toLowerCase(Locale.ROOT)) {
            case "num" -> Name.NUM;
            case "n", "rows" -> Name.ROWS;
            default -> Name.COLS;
          };
      String rest = matcher.group(3);
      boolean plain = Patterns.END.matcher(rest).matches();
      boolean wanted = name == Name.NUM ? dialect.needsNum() : !dialect.takesNum();
      if (wanted && (plain || !Patterns.SENTENCE.matcher(rest).matches())) {
        String spelling = plain ? matcher.group(2) : matcher.group(2) + rest.stripTrailing();
        found.add(
            new Assignment(
                name,
                new Numeral(spelling, place.plus(matcher.start(2))),
                text.substring(matcher.end(3)).replace(';', ' ').isBlank()));
      }
    }
    return found;
  }
}
