package solve.input.tree;

import java.util.Locale;
import java.util.Set;
import solve.input.scan.Token;
import solve.input.scan.Token.Gap;
import solve.input.scan.Token.Kind;
import solve.input.text.Chars;
import solve.input.text.Place;

/**
 * A token with its neighbours. A bracket is the node of its opening token, and what it holds are
 * its children. Where there is no neighbour there is {@link #NONE}, which is none of the things
 * below.
 */
public final class Node {
  public static final Node NONE = new Node();

  private final Token token;
  private final Node parent;
  private final Node head;
  Node previous = NONE;
  Node next = NONE;
  Node first = NONE;
  Node last = NONE;
  long endLine;
  boolean closed;
  int index;
  int descendants;

  private Node() {
    token = new Token(Kind.END, "", 0, 0, Gap.LINE);
    parent = this;
    head = this;
    previous = this;
    next = this;
    first = this;
    last = this;
  }

  Node(Token token, Node parent, Node head) {
    this.token = token;
    this.parent = parent;
    this.head = token.gap() == Gap.LINE ? this : head;
    endLine = token.rows() == null ? token.line() : token.rows().endLine();
  }

  public Token token() {
    return token;
  }

  public String text() {
    return token.text();
  }

  public Place place() {
    return token.place();
  }

  public long line() {
    return token.line();
  }

  public long endLine() {
    return endLine;
  }

  /** Its number in its passage, in reading order. */
  public int index() {
    return index;
  }

  /** The number of the first node that is not within it. */
  public int endIndex() {
    return index + descendants + 1;
  }

  public Node parent() {
    return parent;
  }

  public Node previous() {
    return previous;
  }

  public Node next() {
    return next;
  }

  /** The node before it, unless that is on an earlier line. */
  public Node previousOnLine() {
    return startsLine() ? NONE : previous;
  }

  /** The node after it, unless that starts a line. */
  public Node nextOnLine() {
    return next.startsLine() ? NONE : next;
  }

  public Node first() {
    return first;
  }

  public Node last() {
    return last;
  }

  /** The first node on its line. */
  public Node head() {
    return head;
  }

  public boolean exists() {
    return this != NONE;
  }

  public boolean startsLine() {
    return token.gap() == Gap.LINE;
  }

  /** Whether not even a space stands before it. */
  public boolean touchesPrevious() {
    return token.gap() == Gap.NONE;
  }

  /** Whether it is this word, mark or opening bracket. */
  public boolean is(String text) {
    return token.quoted() == null && token.text().equals(text);
  }

  public boolean isAnyOf(Set<String> texts) {
    return token.quoted() == null && texts.contains(token.text());
  }

  public boolean isWord() {
    return token.kind() == Kind.WORD;
  }

  public boolean isMark() {
    return token.kind() == Kind.MARK;
  }

  public boolean isString() {
    return token.quoted() != null;
  }

  /** A string of nothing but cells, or a run of them. */
  public boolean isCells() {
    return isString() && token.quoted().isClean();
  }

  public boolean isRows() {
    return token.rows() != null;
  }

  public boolean isBracket() {
    return token.kind() == Kind.OPEN;
  }

  public boolean isUnclosed() {
    return isBracket() && !closed;
  }

  /** A closing bracket that closes nothing. */
  public boolean isStrayCloser() {
    return token.kind() == Kind.CLOSE;
  }

  /** A quote that has no partner on its line. */
  public boolean isLoneQuote() {
    return isMark() && (Chars.isQuote(text().charAt(0)) || is("`"));
  }

  public boolean isSeparator() {
    return isMark() && (is(",") || is(";"));
  }

  /** A mark that gives a name its value. */
  public boolean isSign() {
    return isMark() && (is(":") || is("=") || is(":=") || is("=>") || is("<-"));
  }

  public boolean startsWithDigit() {
    return isWord() && Chars.isDigit(text().charAt(0));
  }

  /** A word like ".into", which calls something on what stands before it. */
  public boolean isMethod() {
    return isWord()
        && text().length() > 2
        && text().charAt(0) == '.'
        && Character.isLetter(text().charAt(1))
        && Character.isLowerCase(text().charAt(2));
  }

  /** A word's last part, without the object before it, in small letters with no underscores. */
  public String shortName() {
    String name = text().substring(text().lastIndexOf('.') + 1);
    return isWord() || isString() ? name.toLowerCase(Locale.ROOT).replace("_", "") : "";
  }

  /** The short name of the function that a round bracket calls, or nothing. */
  public String callee() {
    Node name = previous.is("!") ? previous.previous : previous;
    return is("(") && name.isWord() && !startsLine() ? name.shortName() : "";
  }
}
