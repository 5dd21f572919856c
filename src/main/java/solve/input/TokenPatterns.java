package solve.input;

import java.util.regex.Pattern;

/**
 * The patterns that find data within a line of text, and tell code from words. Compiling them takes
 * some milliseconds, so plain data is read without touching this class.
 */
final class TokenPatterns {
  /** Stands for a grid in what is left of a line. */
  static final char GRID = '\uFFFC';

  /** Stands for any other statement. */
  static final char GAP = '\uFFFB';

  private static final String NAME = "[A-Za-z_$][\\w$.]*+";
  private static final String TYPE =
      "(?:\\[[\\d.]*])*(?:std::)?(?:int\\d*|long|short|unsigned|Int|Long|Integer|number|[iu]\\d+"
          + "|usize|[Cc]har|Character|rune|byte|str|[Ss]tring|[Ll]ist|ArrayList|Sequence|[Tt]uple"
          + "|[Aa]rray|vector|Vec)\\b(?:<[\\w:<>,&*' ]*>|\\[[\\w,\\[\\] ]*])*";
  private static final String MODIFIERS = "(?:(?:var|let|val|const|final|static|auto|mut) +)*";
  private static final String TAG = "</?[A-Za-z]\\w*(?:[ /][^<>\\[]*)?>";
  private static final String MARKUP = "(?:[\\s\\p{Cntrl}_`]|\\*(?!/)|&nbsp;|" + TAG + ")*";

  /** After a word or in a call, "input:" is part of a sentence or of code, as in "if input:". */
  private static final String INPUT =
      "(?<input>(?i:(?:(?<![\\w(,\"']|[a-z(,] )|(?<=sample |example |test ))_*input|输入)"
          + (MARKUP + ":(?!:)" + MARKUP + ")");

  /** Only these may be wrapped round a list or a row, since they change no cell. */
  private static final String WRAPPERS =
      ("(?:new +)?" + TYPE + "(?:(?=\\()| *(?=\\{))|vec!(?=\\[)")
          + "|(?:np\\.array|String::from|(?<maker>List\\.of|Arrays\\.asList|listOf|arrayOf))(?=\\()";

  static final Pattern WRAPPER = Pattern.compile(WRAPPERS);
  static final Pattern METHOD = Pattern.compile("\\.(?:toCharArray|to_string|into)\\(\\)");
  static final Pattern KEY = Pattern.compile("([\\p{L}_$.][\\p{L}\\w$.]*+) *(?::(?!:)|=(?!=))");
  static final Pattern TUPLE_COMMA = Pattern.compile(", *(?=[\\d\\[])");
  static final Pattern IDENTIFIER = Pattern.compile(NAME);
  static final Pattern STRUCT_NAME = Pattern.compile("\\w+(?=\\{\\s*\\w+:)");
  static final Pattern ESCAPED_QUOTE = Pattern.compile("(?:quot|apos|#3[49]|#x2[27]);");
  static final Pattern LEADING_MARKUP = Pattern.compile(MARKUP);
  static final Pattern HTML_TAG = Pattern.compile(TAG);

  /** What can start at a mark. Each alternative is one named group. */
  private static final String AT_MARK =
      String.join(
          "|",
          "(?<comment>(?<![\\w/*.])(?:#(?!\\d|if|include|define)|/\\*)|//)",
          "(?<markup>" + TAG + "|://[!#-(*-=?-\\\\^-~]*|(?<![^\\s>])(?:```|~~~)[\\w+# ]*$)",
          "(?<bracket>(?<![\\w$])(?:[\\[{]|\\((?=[\"'\\[{\\d]|$)))",
          "(?<quotes>\"{3}|'{3})",
          // A string that may hold a list, as a shell's quotes may, is looked into.
          "(?<string>(?<!\\w)(?:\"(?!\\d+\")[^\"\\[]*+(?<!\\\\)\"|'[^'\\[]*+')(?!\\w))");

  private static final String DECLARATION = MODIFIERS + "(?:" + TYPE + "[ *&]+)";

  /** What can start at a word. */
  private static final String AT_WORD =
      String.join(
          "|",
          INPUT,
          "(?<call>(?:ballGame|ball_game|BallGame|solution)(?=[(（]))",
          // char g[3][4] = {...} and vector<string> g{...}
          DECLARATION + "(?<declared>" + NAME + ")(?:\\[\\d*])* *=? *(?=\\{)",
          // num,5 as a spreadsheet saves it
          "^\"?(?<field>" + NAME + ")\"?[,;\\t] *(?=\"?\\d)",
          (DECLARATION + "*(?<quote>[\"']?)")
              + ("(?<names>(?:(?:[a-z]\\w*+|[A-Z]++), *){0,2}" + NAME + "|输出)\\k<quote>")
              + ("(?:(?:[ :]+&?" + TYPE + "|: *&?\\[[\\w&;\\[\\] ]*])? *:?=(?![=>])")
              + "| *(?<colon>:)(?!:|//))\\s*",
          "(?<wrapper>" + WRAPPERS + ")");

  /** Words are many, so a cheap look ahead first sees whether a sign or a bracket is near. */
  static final Pattern TOKEN =
      Pattern.compile(
          "(?<![\\w$])(?=[\\w$\"'\\[输])(?=[\"'\\[]|^\\w*+[,;\\t]|[\\w$.输入出\\p{Cntrl}]*+ ?[:=<(（\\[!*`]|[\\w$.,*&: ]{0,80}+[=<{\\[])"
              + ("(?:" + AT_WORD + ")|(?=[\\p{Punct}])(?:" + AT_MARK + ")"));

  /** What ends an example. */
  static final Pattern OUTPUT = Pattern.compile("(?i)(?<![a-z])output(?![a-z])|输出|\\*/");

  static final Pattern TOKEN_IN_COMMENT = Pattern.compile(INPUT + "|(?<close>\\*/)|\\[[\"']");

  /** What makes "4" part of "4 to 6", "4 * 2" or "4 million", unlike "4 and it fails". */
  static final Pattern NUMBER_GOES_ON =
      Pattern.compile(
          "(?i)(?!\\s*(?:->|=>|/\\*|\\*/|<(?!sup)/?[a-z]|output|输出)|\\*\\*(?!\\w|\\s+\\d))\\s*"
              + "(?:\\d|(?:hundred|thousand|million|billion|k)\\b|[十百千万亿]|(?!//)[-+*/^%×÷<~]"
              + "|(?:[a-z]+\\s|\\p{IsHan}+|[^\\p{L}\\d\\s;#|()\\[\\]{}]+)\\s*\\d)\\S*");

  /** After a list on a line of its own there is only markup, a comment or an arrow. */
  static final Pattern END_OF_BARE_LIST = Pattern.compile(MARKUP + "(?:$|#|/|->|=>)");

  /** "O(n)" and "C++" are words. */
  static final Pattern CODE =
      Pattern.compile(
          "(?=[=({\\[\"'+>-])(?:(?<![=<>!])=(?![=>])|\\{|\"{3}|'{3}|(?<=\\bcin ?)>>"
              + "|(?<=[A-Za-z_$]\\d{0,3})(?!(?<=\\bO)\\(|(?<=\\bC)\\+)(?:[(\\[]|\\+\\+|--))");

  static final Pattern CODE_AT_START =
      Pattern.compile("\\s*(?:#(?:if|include|define)|(?:if|elif|else|for|while)\\b.*:\\s*$)");

  /** An operator, an index or a method that touches a grid. */
  static final Pattern TOUCHES_GRID =
      Pattern.compile(
          "[^\\s>*]\\s*[+*%]\\s*\uFFFC|\uFFFC(?:[(\\[]|\\.[A-Za-z]|\\s*(?:[+%]|\\*(?!\\*)|if ))");

  /** Beside a call, a condition means that it may not be made as it stands. */
  static final Pattern UNSAFE_BESIDE_CALL =
      Pattern.compile(
          "\\?|&&|\\|\\||\"{3}|'{3}|#(?:if|define)"
              + "|\\b(?:if|elif|else|for|while|unless|and|or|def|function)\\b");

  static final Pattern MAKES_SOLUTION =
      Pattern.compile(
          "[\\s>]*(?=.*Solution)(?:\\w+[ *&]+){0,3}[\\w$.]+ *(?::?= *(?:new +)?Solution)? *(?:\\(\\))?[ ;]*");

  /** A word of capitals and dots, and the quote or bracket after it. */
  static final Pattern LOOSE_CELLS =
      Pattern.compile("([A-Z.](?<![\\w.].)[A-Z.]*+)(?!\\w)(\\\\?[\"'][,\\]}]?|]|&quot;)?");

  static final Pattern STRAY_BRACKET =
      Pattern.compile("^\\s*]|(?:\uFFFC|^[^\\[{]*\uFFFB)\\s*[\\]}]");

  private TokenPatterns() {}
}
