package solve.practice.language;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source file that is searched and edited without being parsed. Patterns see only its code, and
 * edits keep every line where it is.
 *
 * @param code the text with spaces in place of comments and strings
 */
record SourceText(String text, String code) {
  static final String SLASH_COMMENTS = "//.*+|/\\*(?s:.*?)\\*/";
  static final String STRINGS = "\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
  static final String SINGLE_QUOTED = "'(?:[^'\\\\\\n]++|\\\\.)*+'";
  static final Pattern LIKE_C =
      Pattern.compile(SLASH_COMMENTS + "|" + STRINGS + "|`[^`]*+`|'(?:[^'\\\\\\n]|\\\\.\\w*+)'");

  static SourceText of(String text, Pattern commentsAndStrings) {
    return new SourceText(
        text, commentsAndStrings.matcher(text).replaceAll(match -> spaces(match.group())));
  }

  private static String spaces(String text) {
    char[] blank = text.toCharArray();
    for (int i = 0; i < blank.length; i++) {
      blank[i] = blank[i] == '\n' ? '\n' : ' ';
    }
    return new String(blank);
  }

  private Matcher matcher(String pattern) {
    return Pattern.compile(pattern, Pattern.MULTILINE).matcher(code);
  }

  boolean has(String pattern) {
    return matcher(pattern).find();
  }

  /** The first group of the first match. */
  Optional<String> find(String pattern) {
    return matcher(pattern).results().findFirst().map(match -> match.group(1));
  }

  private SourceText blank(int from, int to) {
    String blank = spaces(text.substring(from, to));
    return new SourceText(
        text.substring(0, from) + blank + text.substring(to),
        code.substring(0, from) + blank + code.substring(to));
  }

  /** Without each match. */
  SourceText without(String pattern) {
    SourceText rest = this;
    for (MatchResult match : matcher(pattern).results().toList()) {
      rest = rest.blank(match.start(), match.end());
    }
    return rest;
  }

  /** Without each match, which ends in an opening brace, and the block that this opens. */
  SourceText withoutBlocks(String header) {
    SourceText rest = this;
    for (MatchResult match : matcher(header).results().toList()) {
      rest = rest.blank(match.start(), endOfBlock(match.end()));
    }
    return rest;
  }

  private int endOfBlock(int inside) {
    int at = inside;
    for (int depth = 1; depth > 0 && at < code.length(); at++) {
      depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
    }
    return at;
  }

  /**
   * The names of the blocks around the first match of {@code member}, from the outside in. A header
   * has the name as its first group, and ends in the opening brace.
   */
  List<String> around(String member, String header) {
    Matcher found = matcher(member);
    int at = found.find() ? found.start() : -1;
    return matcher(header)
        .results()
        .filter(block -> block.end() <= at && endOfBlock(block.end()) > at)
        .map(block -> block.group(1))
        .toList();
  }
}
