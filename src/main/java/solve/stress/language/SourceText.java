package solve.stress.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A source file that is searched and edited without being parsed. Patterns see only its code, and
 * edits keep every line where it is.
 *
 * @param text a character for each byte, so that any encoding is copied as it is
 * @param code the text with spaces in place of comments and of what is in strings
 */
record SourceText(String text, String code, SearchBudget budget) {
  private static final String SLASH_COMMENTS = "//[^\\n]*+|/\\*(?s:.*?)\\*/";

  /** An identifier. Bytes outside ASCII can only be parts of its letters. */
  static final String NAME = "[\\w$\\x80-\\xFF]+";

  /** Cutting out a part costs about as much as reading this many characters. */
  private static final int PART_COST = 10;

  static final String STRINGS = "\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
  static final String SINGLE_QUOTED = "'(?:[^'\\\\\\n]++|\\\\.)*+'";
  static final Pattern LIKE_C =
      Pattern.compile(SLASH_COMMENTS + "|" + STRINGS + "|`[^`]*+`|'(?:[^'\\\\\\n]|\\\\.\\w*+)'");

  /** The characters from one index up to another. */
  record Span(int from, int to) {}

  static SourceText of(String text, Pattern commentsAndStrings, SearchBudget budget) {
    String code =
        budget.matcher(commentsAndStrings, text).replaceAll(match -> hidden(match.group()));
    return new SourceText(text, code.replace('\r', ' '), budget);
  }

  /** A string keeps its quotes, so that a pattern can tell where it was. */
  private static String hidden(String text) {
    return text.startsWith("\"") ? '"' + spaces(text).substring(2) + '"' : spaces(text);
  }

  private static String spaces(String text) {
    char[] blank = text.toCharArray();
    for (int i = 0; i < blank.length; i++) {
      blank[i] = blank[i] == '\n' ? '\n' : ' ';
    }
    return new String(blank);
  }

  /** A pattern that matches a name as a whole word. */
  static String word(String name) {
    return "(?<![\\w$])(?=[\\w$])" + Pattern.quote(name) + "(?![\\w$])";
  }

  private Matcher matcher(String pattern) {
    return budget.matcher(Pattern.compile(pattern, Pattern.MULTILINE | Pattern.UNIX_LINES), code);
  }

  String decoded() {
    return new String(text.getBytes(ISO_8859_1), UTF_8);
  }

  /**
   * UTF-8 if the bytes are that. Other bytes are usually in a comment, where Latin-1 takes them.
   */
  Charset encoding() {
    return decoded().contains("\uFFFD") ? ISO_8859_1 : UTF_8;
  }

  /** A name that a pattern has found, as the compiler reads it. */
  String decode(String name) {
    return new String(name.getBytes(ISO_8859_1), encoding());
  }

  Stream<MatchResult> matches(String pattern) {
    return matcher(pattern).results();
  }

  boolean has(String pattern) {
    return matcher(pattern).find();
  }

  /**
   * Whether the code has this name as a whole word. Most parts lack it, and need no pattern to
   * tell.
   */
  boolean mentions(String name) {
    return code.contains(name) && has(word(name));
  }

  /** The first group of the first match. */
  Optional<String> find(String pattern) {
    return matches(pattern).findFirst().map(match -> match.group(1));
  }

  /** The span of each match. A match that ends in an opening brace extends to its closing brace. */
  List<Span> all(String pattern) {
    return matches(pattern)
        .map(
            match ->
                new Span(
                    match.start(),
                    match.group().endsWith("{") ? endOfBlock(match.end()) : match.end()))
        .toList();
  }

  SourceText part(Span span) {
    budget.spend(PART_COST);
    return new SourceText(
        text.substring(span.from, span.to), code.substring(span.from, span.to), budget);
  }

  SourceText without(Span span) {
    return with(span, spaces(part(span).text));
  }

  /** This source with each match replaced by a format, in which %s stands for the match. */
  SourceText rewritten(String pattern, String format) {
    SourceText result = this;
    List<Span> spans = all(pattern);
    for (int i = spans.size() - 1; i >= 0; i--) {
      result = result.with(spans.get(i), format.formatted(part(spans.get(i)).text));
    }
    return result;
  }

  private SourceText with(Span span, String instead) {
    budget.spend(text.length());
    return new SourceText(
        text.substring(0, span.from) + instead + text.substring(span.to),
        code.substring(0, span.from) + instead + code.substring(span.to),
        budget);
  }

  /** The number of the line that has this index, counted from 1. */
  int lineAt(int index) {
    return 1 + countBefore(index, "\n");
  }

  /** How many brackets are open. */
  int depthAt(int index) {
    return countBefore(index, "([{") - countBefore(index, ")]}");
  }

  private int countBefore(int index, String characters) {
    budget.spend(index);
    return (int) code.chars().limit(index).filter(c -> characters.indexOf(c) >= 0).count();
  }

  private int endOfBlock(int inside) {
    int at = inside;
    for (int depth = 1; depth > 0 && at < code.length(); at++) {
      if (code.charAt(at) == '{') {
        depth++;
      } else if (code.charAt(at) == '}') {
        depth--;
      }
    }
    budget.spend(at - inside);
    return at;
  }

  /** For each match of {@code member}, the names of the blocks around it; see the next method. */
  List<List<String>> around(String member, String header) {
    return all(member).stream().map(span -> around(span, header)).toList();
  }

  /**
   * The names of the blocks around a part, from the outside in. A header has the name as its first
   * group, and ends in the opening brace.
   */
  List<String> around(Span part, String header) {
    return matches(header)
        .filter(block -> block.end() <= part.from && endOfBlock(block.end()) > part.from)
        .map(block -> decode(block.group(1)))
        .toList();
  }
}
