package solve.input.text;

import java.util.regex.Pattern;
import solve.input.lists.Syntax;
import solve.input.source.Chars;

/**
 * The patterns that find data within a line of text, and tell code from words. A word in capitals,
 * such as NAME, stands for a part that {@link Syntax} defines. Plain data never loads this class.
 */
final class TokenPatterns {
  /** The placeholder for a grid in a {@link Remainder}. */
  static final char GRID = '\uFFFC';

  /** The placeholder for any other value or statement. */
  static final char GAP = '\uFFFB';

  /** The label that starts an example. After a word, as in "if input:", it is not a label. */
  private static final String INPUT =
      """
      (?<input> (?i:
        (?: (?<! [\\w(,"'] | [a-z(,]\\  ) _* input                    # Input:
          | (?<= sample\\  | example\\  | test\\  ) _* input          # Sample Input:
          | 输入 )
        MARKUP :(?!:) MARKUP
        | (?: (?-i: Last\\ Executed\\ Input ) | 最后执行的输入        # after a runtime error
            | last\\ executed\\ input (?= MARKUP (?: : | $ ) ) )
          MARKUP :? MARKUP ))
      """;

  /** The name of the judge's function, before its parenthesis. */
  private static final String FUNCTION = "(?:ballGame|ball_game|BallGame|solution)(?=[(（])";

  /** The tokens that start at a word. */
  private static final String AT_WORD =
      """
        (?<call> FUNCTION )
      | MODIFIERS TYPE [\\ *&]+ (?<declared> NAME )                   # char g[3][4] = {
        (?: \\[\\d*] )* \\ * =? \\ * (?=\\{)                          # vector<string> g{
      | ^ "? (?<field> NAME ) "? [,;\\t] \\ * (?="?\\d)               # num,5 in a spreadsheet
      | MODIFIERS (?: TYPE [\\ *&]+ )* (?<quote> \\*\\* | ["'`]? )    # final int, a quote or bold
        (?<names> (?: (?:[a-z]\\w*+|[A-Z][A-Z\\d_]*+) ,\\ * ){0,2}    # N, or N1,
          NAME | 输出 )
        \\k<quote> (?: </\\w+> )?
        (?: (?: [\\ :]+ &? TYPE                                       # num: int =
              | :\\ * &? \\[[\\w&;\\[\\]\\ ]*]                        # plate: [&str; 3] =
            )? \\ * :?= (?![=>])                                      # num =, num :=
          | \\ * (?<colon> : ) (?! : | // )                           # num:
        ) (?: \\s | \\*\\* | `(?=\\S) )*
      | (?<wrapper> WRAPPING )                                        # new String[]{
      """
          .replace("FUNCTION", FUNCTION)
          .replace("MODIFIERS", "(?:(?:var|let|val|const|final|static|auto|mut)\\ +)*");

  /**
   * The tokens that start at punctuation. A string that holds a "[" is searched for a list instead.
   */
  private static final String AT_MARK =
      """
        (?<comment> // | (?<![\\w/*.]) /\\*                           # but not tests/*.txt
          | (?<![\\w/*.]) \\# (?!\\d|if|include|define) )             # but not C#, #1 or #if
      | (?<markup> TAG                                                # <code>
          | :// [!\\#-(*-=?-\\\\^-~]*                                 # the rest of a web address
          | (?<![^\\s>]) (?:```|~~~) [\\w+\\#\\ ]* $ )                # ```python
      | (?<bracket> (?<![\\w$]) (?: [\\[{] | \\((?=["'\\[{\\d]|$) ) ) # [ or (4, but not a[ or (see
      | (?<quotes> "{3} | '{3} )
      | (?<string> (?<!\\w)
          (?: "(?!\\d+") [^"\\[]*+ (?<!\\\\)" | '[^'\\[]*+' ) (?!\\w) ) # "text", but not "4"
      """;

  /** A cheap test that a "=", a ":" or a bracket is near, which spares most words AT_WORD. */
  private static final String NEAR_SIGN =
      """
      (?<![\\w$]) (?=[\\w$"'`*\\[输])
      (?= ["'`*\\[]                                                   # "num":, []string{
        | ^\\w*+ [,;\\t]                                              # num,5
        | [\\w$.输出]*+ \\ * [:=<(（\\[!]                            # num =, solution(, vec![
        | [\\w$.,*&:\\ ]{0,80}+ [=<{\\[] )                            # const int N, M =
      """;

  /** The next token of a line. Each kind is one named group. */
  static final Pattern TOKEN =
      Syntax.compile(
          "(?=[iI_输lL最])"
              + INPUT
              + "|"
              + NEAR_SIGN
              + "(?:"
              + AT_WORD
              + ") | (?=\\p{Punct}) (?:"
              + AT_MARK
              + ")");

  static final Pattern CALL = Pattern.compile("\\b" + FUNCTION);

  static final Pattern TOKEN_IN_COMMENT =
      Syntax.compile(INPUT + "| (?<close>\\*/) | (?<!\\w) [\\[{] \\s* [\"']");

  /** A comment that holds a statement, and so is no heading. */
  static final Pattern COMMENTED_OUT_CODE =
      Syntax.compile(
          """
          \\# \\s* (?: (?:\\d+,\\ *)* [\\[{("']                       # a value, or 4, [
            | [\\w$.,<>\\[\\]*&\\ ]+ (?: :\\ *TYPE\\ * | : )? =       # String[] plate =
            | (?: assert\\  )? [\\w.:]+ \\( (?!\\d+\\)) )             # print(, but not Case(1)
          """);

  /** A word right before a name, which makes that name part of a sentence. */
  static final Pattern ENDS_IN_WORD = Pattern.compile("[A-Za-z][ *`-]+$");

  /** Any word since the last value, which makes a name such as "answer" part of a sentence. */
  static final Pattern WORD_SINCE_VALUE = Pattern.compile("\\p{L}[^\\uFFFC\\uFFFB]*$");

  /** A word as a sentence has it, with at most punctuation round it. */
  static final Pattern PLAIN_WORD =
      Syntax.compile(
          """
            \\p{IsHan}
          | (?<![!\\#-%&(+-/0-9<-_a-~]) [A-Za-z]\\w*+                   # not a.grid, (grid or @grid
            (?= [`*'"]* [,.:?!]? (?: $ | \\s+[^\\s.(\\[\\uFFFB] | \\s+$ | \\P{ASCII} ) | '[a-z] ) # not grid [0] or grid;
          """);

  /** A rule line, or the number of a case. */
  static final Pattern SECTION_START = Pattern.compile("\\s*+(?:[-=*_]{3,}+\\s*$|\\d++[.)])");

  /** A label that ends in a colon, and no word after it. */
  static final Pattern LABELLED_DATA = Pattern.compile("[^\\uFFFC\\uFFFB:]*+:\\P{L}*");

  static final Pattern EXAMPLE_END = Pattern.compile("(?i)(?<![a-z])output(?![a-z])|输出|\\*/");

  /** Markup at the start of an example's line, or the button that LeetCode puts above a case. */
  static final Pattern LEADING_MARKUP = Syntax.compile("MARKUP (?: Use\\ Testcase | 添加到测试用例 )?");

  static final Pattern TUPLE_COMMA = Pattern.compile(", *(?=[\\d\\[])");

  /** After a list on a line of its own there is only markup, a comment or an arrow. */
  static final Pattern END_OF_BARE_LIST = Syntax.compile("MARKUP (?: $ | \\# | / | -> | => )");

  /** Text after a number that makes it part of a longer expression. "4 and it fails" has none. */
  static final Pattern NUMBER_SUFFIX =
      Syntax.compile(
          """
          (?i)
          (?! \\s* [-=]> (?!\\s*\\d)                                  # not 4 -> [[2,1]]
            | \\s* (?: /\\* | \\*/ | output | 输出 )                  # not a comment or a label
            | \\s* <(?!sup)/?[a-z] | \\*\\*(?!\\w|\\s+\\d) )          # not 4</b> or **4**
          \\s*
          (?: (?: [-=]> \\s* )? \\d                                   # 4 000, 4 -> 5
            | (?: hundred | thousand | million | billion | k ) \\b    # 4 million
            | [十百千万亿]
            | (?!//) [-+*/^%×÷<~\\\\]                                   # 4 * k
            | (?: [a-z]+\\s | \\p{IsHan}+ ) \\s*\\d                   # 4 to 6
            | [^\\p{L}\\d\\s;\\#|()\\[\\]{}]+ \\s*\\d                 # 4,000
          ) \\S*
          """);

  static final Pattern CODE =
      Syntax.compile(
          """
          (?=[=({\\["'+>-])                                           # a quick first test
          (?: (?<![=<>!]) = (?![=>])                                  # a = b, but not a == b
            | \\{ | "{3} | '{3}
            | (?<=\\bcin\\ ?) >>                                      # cin >> num
            | (?<=[A-Za-z_$]\\d{0,3}) (?: [(\\[] | \\+\\+ | -- )      # f(x), a[i], i++
              (?<! \\bO\\( | \\bC\\+\\+ ) )                           # but not O(n) or C++
          """);

  static final Pattern CODE_AT_START =
      Syntax.compile(
          """
          \\s* (?: \\# (?: if | include | define )                    # #if 0
            | \\. [a-z]{3}                                            # .reverse
            | (?: if | elif | else | for | while ) \\b .* : \\s* $ )  # if big:
          """);

  /** Anything but punctuation or words beside a list. */
  static final Pattern TOUCHES_GRID =
      Syntax.compile(
          """
            (?: [+%/^~@$\\\\] | &\\s | == | [^\\s>*] \\s* \\* ) \\s* \\uFFFC    # 3 * list
          | \\uFFFC (?! (?: [`'"] | \\*\\* )*+ (?: \\s*+ (?: $
              | [,;:?!)\\]}|] (?![>?=]) | \\.(?![A-Za-z])             # list, or list.
              | -> | => | -\\ \\w | \\P{ASCII}                        # list -> 8
              | (?! (?:if|unless|for|while)\\b ) \\w )                # list fails
            | \\s+ \\( ) )                                            # list (mine)
          """);

  /** A condition, loop or definition beside a call. The call may then not run as it is written. */
  static final Pattern UNSAFE_BESIDE_CALL =
      Syntax.compile(
          """
            \\? | && | \\|\\| | "{3} | '{3} | \\#(?:if|define)
          | \\b (?: if | elif | else | for | while | unless | and | or | def | function ) \\b
          """);

  static final Pattern CREATES_SOLUTION =
      Syntax.compile(
          """
          [\\s>]* (?=.*Solution) (?: \\w+[\\ *&]+ ){0,3} [\\w$.]+ \\ * # Solution s
          (?: :?= \\ * (?:new\\ +)? Solution )? \\ * (?: \\(\\) )?    # = new Solution()
          [\\ ;]*
          """);

  static final Pattern LOOSE_CELLS =
      Syntax.compile(
          """
          ( [A-Z.] (?<![\\w.].) [A-Z.]*+ ) (?!\\w)                    # a word of capitals and dots
          ( \\\\?["'] [,\\]}]? | ] | &quot; )?                        # a quote or bracket after it
          """);

  static final Pattern STRAY_BRACKET =
      Syntax.compile(
          """
            ^ \\s* ]                                                  # at the start of the line
          | \\uFFFC \\s* [\\]}]                                       # after a list
          | ^ [^\\[{]* \\uFFFB \\s* [\\]}]                            # data = "U"]
          """);

  private TokenPatterns() {}

  /**
   * A fast test that spares simple prose the search. A digit could belong to "num,5", and the label
   * "Last Executed Input" has no colon.
   */
  static boolean mayHaveToken(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != ' '
          && (c < 'a' || c > 'z')
          && (":=([{（#/<\"'`~".indexOf(c) >= 0 || Chars.isDigit(c))) {
        return true;
      }
    }
    return text.contains("nput") || text.contains("输入");
  }
}
