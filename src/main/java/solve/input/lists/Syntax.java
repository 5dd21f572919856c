package solve.input.lists;

import java.util.regex.Pattern;

/**
 * The patterns for what may stand in and around a list. Compiling them takes some milliseconds, so
 * plain JSON never loads this class.
 */
public final class Syntax {
  // The parts that compile() puts in place of their names.
  private static final String NAME = "[A-Za-z_$][\\w$.]*+";
  private static final String TAG = "</?[A-Za-z]\\w*(?:[\\ /][^<>\\[]*)?>";
  private static final String MARKUP = "(?:[\\s\\p{Cntrl}_`]|\\*(?!/)|&nbsp;|TAG)*";
  private static final String TYPE =
      """
      (?: \\[[\\d.]*] )* (?: std:: )?                     # [3][], std::
      (?: int\\d* | long | short | unsigned | Int | Long | Integer | number | [iu]\\d+ | usize
        | [Cc]har | Character | rune | byte | str | [Ss]tring
        | [Ll]ist | ArrayList | Sequence | [Tt]uple | [Aa]rray | vector | Vec ) \\b
      (?: <[\\w:<>,&*'\\ ]*> | \\[[\\w,\\[\\]\\ ]*] )*    # <char>, [str]
      """;

  /** The wrappers that are allowed round a list or a row, because they change no cell. */
  private static final String WRAPPING =
      """
        (?: new\\ + )? TYPE (?: (?=\\() | \\ *(?=\\{) )                      # list(, new String[] {
      | vec! (?=\\[)                                                        # vec![
      | (?: np\\.array | String::from ) (?=\\()                              # np.array(
      | (?<maker> List\\.of | Arrays\\.asList | listOf | arrayOf ) (?=\\()    # List.of(
      """;

  public static final Pattern IDENTIFIER = compile("NAME");
  static final Pattern WRAPPER = compile("WRAPPING");
  static final Pattern HTML_TAG = compile("TAG");
  static final Pattern METHOD = Pattern.compile("\\.(?:toCharArray|to_string|into)\\(\\)");
  static final Pattern ESCAPED_QUOTE = Pattern.compile("(?:quot|apos|#3[49]|#x2[27]);");

  /** "num:" or "plate =" within a bracket. */
  static final Pattern KEY = Pattern.compile("([\\p{L}_$.][\\p{L}\\w$.]*+) *(?::(?!:)|=(?!=))");

  /** The first word of Go's "args{num: 4}". */
  static final Pattern STRUCT_NAME = Pattern.compile("\\w+(?=\\{\\s*\\w+:)");

  private Syntax() {}

  /**
   * Compiles a pattern in COMMENTS mode, replacing NAME, TYPE and the other parts by their text.
   */
  public static Pattern compile(String pattern) {
    String whole =
        pattern
            .replace("WRAPPING", WRAPPING)
            .replace("TYPE", TYPE)
            .replace("MARKUP", MARKUP)
            .replace("TAG", TAG)
            .replace("NAME", NAME);
    return Pattern.compile(whole, Pattern.COMMENTS);
  }
}
