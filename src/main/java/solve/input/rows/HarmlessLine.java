package solve.input.rows;

import java.util.regex.Pattern;

/** The kinds of line that cannot stand for rows. No other line may touch the last row of a grid. */
enum HarmlessLine {
  FENCE("(?: `{3,} | ~{3,} ) \\w*"),
  CLOSING_TAGS("(?: </\\w+> \\h* )++"),
  /** A rule line, or the control character that ends a file from DOS. */
  RULE("[:|+\\h]*+ [-=_*~─-╿] [-=_*~─-╿:|+\\h]++ | \\p{Cntrl}+"),
  /** Single symbols after a "#", as in "# . X", are a row that starts with a wall. */
  COMMENT("//.* | \\# \\h+ (?: [1-9] | .* [^\\h,;]{2} .* | \\p{Lo} )"),
  PROMPT(
      """
      (?: >>> | [$%❯➜] (?!\\h\\S(?:\\h|$)) | In\\ \\[[\\d\\ ]+]:      # Python, sh, a notebook
        | (?: \\([\\w.-]+\\)\\ )?                                     # (venv)
          (?: \\[? [a-z_][\\w.-]*+ @ [\\w.-]++ [^$%\\#]*+ [$%\\#]     # me@box:~/maze$
            | (?: (?:ba|z)?sh-[\\d.]+ | ~[^\\s$%]* ) \\ ? [$%\\#]     # bash-5.2$, ~/maze $
            | (?: PS\\ )? [A-Z]:\\\\ [^>]*+ > .* )                    # C:\\maze>
      ) (?: \\h .* )?
      """),
  /** A "#" with nothing after it. */
  EMPTY_COMMENT("\\#"),
  /** Up to three numbers, as a size or an answer has. A spreadsheet may add quotes and commas. */
  NUMBERS("(?: [*`\"]*+ (?: 0 | [1-9]\\d*+ ) [*`\"]*+ (?: [\\h,;x×]++ | $ ) ){1,3} (?<![x×])"),
  /** Numbers in brackets, at most two together. */
  ANSWER("(?! .* \\d [\\s,]++ \\d++ [\\s,]++ \\d ) [\\[({] [\\d\\s,\\[\\](){}]* [\\])}] [,;]?"),
  /** A name and its value. The value may follow on the next line. */
  FIELD("[*_`\"]*+ (?i: expected\\ )? \\p{L} [\\p{L}\\w.]*+ [*`\"]* \\h* [:=：] .*");

  private final Pattern pattern;

  HarmlessLine(String pattern) {
    this.pattern = Pattern.compile(pattern, Pattern.COMMENTS | Pattern.DOTALL);
  }

  /** The kind of a line, or null if the line is not harmless. */
  static HarmlessLine of(String text) {
    for (HarmlessLine kind : values()) {
      if (kind.pattern.matcher(text).matches()) {
        return kind;
      }
    }
    return null;
  }
}
