package solve.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the text around a list's items may be, in any language. Each method takes the text since the
 * latest item, with spaces collapsed and inner brackets written "()".
 */
final class Syntax {
  /** Compiled on first use: plain rows and plain lists never need them. */
  private static final class Patterns {
    /** After an item: {@code s}, {@code .into()}, {@code .chars().collect::<Vec<_>>()}. */
    static final String SUFFIX = "[a-z]{0,2}(?: ?\\.[a-z_][\\w:<>()]*+(?<!\\(0\\)))*+ ?";

    /** Before a string: {@code b}, {@code u8}, {@code @}, a cast. */
    static final String STRING_PREFIX = " ?(?:\\(\\) ?)?(?:[a-zA-Z@&]{1,2}8?)?";

    /**
     * Before an inner bracket: {@code list}, {@code vec!}, {@code new char[]}, {@code Array.from}.
     */
    static final String CALL = "(?!.*\\.\\.)(?! ?\\d)[\\w .!&:<>@()]*";

    static final Pattern FIRST_STRING = Pattern.compile(STRING_PREFIX + "|\\.\\.\\.");
    static final Pattern NEXT_STRING = Pattern.compile(SUFFIX + "," + STRING_PREFIX);
    static final Pattern FIRST_BRACKET = Pattern.compile(CALL);
    static final Pattern NEXT_BRACKET = Pattern.compile(SUFFIX + "," + CALL);
    static final Pattern END = Pattern.compile(SUFFIX + ",? ?");
    static final Pattern METHOD = Pattern.compile(" ?\\.[^,]*");
    static final Pattern ARITHMETIC = Pattern.compile(" ?(?:\\+|\\* ?\\w).*");
    static final Pattern NUMBER_AND_NAME = Pattern.compile(" ?\\d[^,]*, ?([a-zA-Z]\\w*) ?");
    static final Pattern PUZZLE_NAME =
        Pattern.compile(
            "(?i).*(?<![a-z_])(?:plate|data|grid|maze|board|input|输入)\\d*(?![a-z_.])[^,;.]*[=:][^,;=]*");
  }

  private Syntax() {}

  private static boolean isComma(String lead) {
    return lead.isBlank() || lead.strip().equals(",") || lead.strip().equals(";");
  }

  static boolean joinsString(String lead, boolean first) {
    return first
        ? lead.isBlank() || Patterns.FIRST_STRING.matcher(lead).matches()
        : isComma(lead) || Patterns.NEXT_STRING.matcher(lead).matches();
  }

  static boolean joinsBracket(String lead, boolean first) {
    return first
        ? lead.isBlank() || Patterns.FIRST_BRACKET.matcher(lead).matches()
        : isComma(lead) || Patterns.NEXT_BRACKET.matcher(lead).matches();
  }

  static boolean endsList(String lead) {
    return isComma(lead) || Patterns.END.matcher(lead).matches();
  }

  static boolean isMethod(String lead) {
    return lead.contains(".") && Patterns.METHOD.matcher(lead).matches();
  }

  /** Whether the text after a list computes with it, as in {@code ["..."] * 3}. */
  static boolean isArithmetic(String after) {
    return (after.contains("+") || after.contains("*"))
        && Patterns.ARITHMETIC.matcher(after.strip()).matches();
  }

  /** Whether what follows goes to a variable or a function whose name says it is a puzzle. */
  static boolean namesPuzzle(String lead) {
    return callsSolver(lead) || Patterns.PUZZLE_NAME.matcher(lead).matches();
  }

  /** Whether the text ends in the name that one of the judges gives a solution. */
  static boolean callsSolver(String lead) {
    return lead.endsWith("solution") || lead.endsWith("ballGame");
  }

  /** Whether what follows is searched, as in {@code if cell in [".", "U"]}. */
  static boolean testsMembership(String lead) {
    return lead.stripTrailing().endsWith(" in");
  }

  /** Whether a call's arguments are a number and a name that stood before a list. */
  static boolean passesOn(String arguments, String listLead) {
    Matcher call = Patterns.NUMBER_AND_NAME.matcher(arguments);
    return call.matches() && List.of(listLead.split("\\W+", -1)).contains(call.group(1));
  }

  /** The argument just before a list, unless that is {@code num} or a named one; else nothing. */
  static String otherArgument(String lead) {
    int end = lead.lastIndexOf(',');
    String argument =
        end < 0 ? "" : lead.substring(lead.lastIndexOf(',', end - 1) + 1, end).strip();
    return argument.toLowerCase(Locale.ROOT).endsWith("num") || isValue(argument) ? "" : argument;
  }

  /** Whether what follows is assigned to or compared with something, and so is no list item. */
  static boolean isValue(CharSequence lead) {
    for (int i = lead.length() - 1; i >= 0 && lead.charAt(i) != ','; i--) {
      boolean doubled = i > 0 && lead.charAt(i) == ':' && lead.charAt(i - 1) == ':';
      if (lead.charAt(i) == '=' || (lead.charAt(i) == ':' && !doubled)) {
        return true;
      }
      i -= doubled ? 1 : 0;
    }
    return false;
  }

  /** Whether a line stops at an equals sign or a colon, so that its value is on the next. */
  static boolean awaitsValue(String lead) {
    return lead.stripTrailing().endsWith("=") || lead.stripTrailing().endsWith(":");
  }

  /** Whether nothing but punctuation stands before a list on its line. */
  static boolean isBare(String lead) {
    for (int i = 0; i < lead.length(); i++) {
      if (Character.isLetterOrDigit(lead.charAt(i)) || lead.charAt(i) == ')') {
        return false;
      }
    }
    return true;
  }

  /** The arguments directly before a list that start like numbers, each as a line of its own. */
  static List<List<Numeral>> arguments(String lead, Place place) {
    List<List<Numeral>> numbers = new ArrayList<>();
    for (int end = lead.lastIndexOf(','); end > 0; end = lead.lastIndexOf(',', end - 1)) {
      String argument = lead.substring(lead.lastIndexOf(',', end - 1) + 1, end).strip();
      if (argument.isEmpty() || !(Chars.isDigit(argument.charAt(0)) || argument.charAt(0) == '-')) {
        break;
      }
      numbers.add(0, List.of(new Numeral(argument, place)));
    }
    return numbers;
  }
}
