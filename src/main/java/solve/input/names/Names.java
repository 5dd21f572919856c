package solve.input.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import solve.input.names.Binding.Style;
import solve.input.names.Scope.Kind;
import solve.input.tree.Item;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Passage;
import solve.input.tree.Role;

/**
 * What the names of a passage mean. A name means its nearest earlier assignment in scope, where
 * scopes are rough: brackets, the blocks under a keyword, and the parameters of functions.
 */
public final class Names {
  private static final int REACH = 12;
  private static final int DEEPEST = 200;
  private static final Set<String> SOLVERS = Set.of("solution", "ballgame");
  private static final Set<String> FUNCTIONS = Set.of("def", "class");
  private static final Set<String> BRANCHES =
      Set.of("if", "elif", "else", "for", "while", "try", "except", "with", "switch", "match");

  // By the index of a node.
  private final Scope[] scopes;
  private final Binding[] meanings;
  private final Binding[] byValue;

  private final List<Node> solverCalls = new ArrayList<>();
  private boolean code;

  /** The latest parameter list that has braces after it, and those braces. */
  private Node parameters = Node.NONE;

  private Node body = Node.NONE;

  /**
   * The innermost scope at the node being read, and how many are around it. At the end, the top.
   */
  private Scope scope;

  private int depth;

  private Names(int size) {
    scopes = new Scope[size];
    meanings = new Binding[size];
    byValue = new Binding[size];
    scope = new Scope(null, Kind.FUNCTION, Node.NONE, size);
  }

  public static Names in(Passage passage) {
    Names names = new Names(passage.size());
    for (int index = 0; index < passage.size(); index++) {
      names.read(passage.node(index));
    }
    while (names.scope.parent() != null) {
      names.scope = names.scope.close();
    }
    return names;
  }

  private void read(Node node) {
    for (; scope.endsBefore(node); depth--) {
      scope = scope.close();
    }
    scope.pass(node);
    scopes[node.index()] = scope;
    if (node.isBracket()) {
      readBracket(node);
    } else if (node.isWord()) {
      readWord(node);
    } else if (node.is("-") && node.startsLine() && !node.parent().exists() && depth < DEEPEST) {
      // An item of a YAML list is a record.
      enter(Kind.BRANCH, node);
    } else if (node.isMark() && Assignments.isOperator(node)) {
      bind(Assignments.at(node));
    }
  }

  private void enter(Kind kind, Node opener) {
    scope = scope.open(kind, opener);
    depth++;
  }

  private void readWord(Node word) {
    meanings[word.index()] = scope.find(variable(word));
    boolean function = word.isAnyOf(FUNCTIONS);
    if (word.startsLine() && depth < DEEPEST && (function || word.isAnyOf(BRANCHES))) {
      code = true;
      enter(function ? Kind.FUNCTION : Kind.BRANCH, word);
    }
    if (word.is("for")) {
      Node name = word.next().is("(") ? word.next().first() : word.next();
      for (int i = 0; i < REACH && !endsLoopNames(name); i++, name = name.next()) {
        bindUnknown(name, "a loop variable");
      }
    } else if (word.previous().is(">>")) {
      bindUnknown(word, "input");
    } else if (isLoneParameter(word)) {
      scope.define(Binding.unknown(word, "a parameter"));
    }
  }

  /** {@code lambda num: ...}, {@code num => ...}, {@code map(|num| ...)} */
  private static boolean isLoneParameter(Node word) {
    boolean barred = word.previous().is("|") && word.next().is("|") && word.parent().exists();
    return barred || word.previous().is("lambda") || isArrow(word.next());
  }

  /** Not as in {@code node->next}, nor as in "k -> 5". */
  private static boolean isArrow(Node node) {
    return (node.is("=>") || node.is("->"))
        && !node.touchesPrevious()
        && !node.next().startsWithDigit();
  }

  private static boolean endsLoopNames(Node node) {
    return node.startsLine() || node.isSign() || node.is("in") || node.is("of") || node.is(";");
  }

  private void readBracket(Node bracket) {
    if (initialisesName(bracket)) {
      Node name = bracket.previous();
      bind(new Binding(name, bracket, Style.STATEMENT, Numeral.unclear("a list", name.place())));
    }
    Node read = bracket.callee().contains("scan") ? bracket.first() : Node.NONE;
    for (; read.exists(); read = read.next()) {
      bindUnknown(read, "input");
    }
    Node braces = bodyAfter(bracket);
    if (isParametersWithoutBraces(bracket)) {
      defineParameters(bracket);
      enter(Kind.FUNCTION, bracket);
    } else if (braces.exists()) {
      parameters = bracket;
      body = braces;
      enter(Kind.FUNCTION, bracket);
    } else if (bracket == body) {
      enter(Kind.FUNCTION, bracket);
      defineParameters(parameters);
    } else {
      if (callsSolver(bracket)) {
        solverCalls.add(bracket);
      }
      enter(Kind.BRACKET, bracket);
    }
    // A comprehension's variable is used before it is named.
    for (Node word = bracket.first(); word.exists() && !bracket.is("{"); word = word.next()) {
      if (word.is("for") && word.next().isWord() && !word.startsLine()) {
        scope.define(Binding.unknown(word.next(), "a loop variable"));
      }
    }
  }

  /** C++: {@code vector<string> plate{...}} */
  private static boolean initialisesName(Node bracket) {
    Node type = bracket.previous().previous();
    return bracket.previous().isWord() && (type.is(">") || type.is(">>")) && !bracket.is("[");
  }

  /** {@code def f(num):} and {@code (num) => g(num)}, whose names hold in the scope around them. */
  private static boolean isParametersWithoutBraces(Node bracket) {
    boolean arrow =
        isArrow(bracket.next()) && bracket.callee().isEmpty() && !bracket.next().next().is("{");
    return bracket.is("(") && (arrow || bracket.previous().previous().is("def"));
  }

  /** The braces of the function whose parameters these are, if they are that. */
  private static Node bodyAfter(Node bracket) {
    if (!bracket.is("(")
        || bracket.previous().isAnyOf(BRANCHES)
        || bracket.head().isAnyOf(BRANCHES)) {
      return Node.NONE;
    }
    Node node = bracket.next();
    for (int i = 0; i < REACH && !node.is("{"); i++, node = node.next()) {
      if (node.startsLine() || node.isSeparator() || node.is("=") || node.isMethod()) {
        return Node.NONE;
      }
    }
    // new List<string>() {"..", ".O"} is no function.
    return node.is("{") && !node.first().isString() ? node : Node.NONE;
  }

  private void defineParameters(Node list) {
    code = true;
    for (Node name = list.first(); name.exists(); name = name.next()) {
      if (name.isWord()) {
        scope.define(Binding.unknown(name, "a parameter"));
      }
    }
  }

  private void bindUnknown(Node name, String what) {
    if (name.isWord()) {
      bind(Binding.unknown(name, what));
    }
  }

  private void bind(Binding binding) {
    if (binding == null) {
      return;
    }
    Node name = binding.name();
    if (binding.value().exists()) {
      byValue[binding.value().index()] = binding;
    }
    boolean argument =
        binding.value().exists() && name.parent().is("(") && !name.parent().isUnclosed();
    if (binding.style() == Style.STORE) {
      return;
    }
    if (binding.assigns() && name.isWord() && !argument) {
      scope.assign(binding);
      unpack(name);
    }
    if (Role.named(name) != null && givesNumber(binding)) {
      scope.addNumber(binding);
    }
  }

  /** In {@code num, k = 2, 5} no name is given a plain number. */
  private void unpack(Node last) {
    Node comma = last.previous();
    Node name = comma.previous();
    if (comma.is(",") && name.isWord() && name.startsLine()) {
      bindUnknown(name, name.text() + ", " + last.text() + " = ...");
    }
  }

  /** After a colon only a number counts: "num: the most steps" is prose. */
  private static boolean givesNumber(Binding binding) {
    Node value = binding.value();
    boolean numeric = binding.number().isDigits() || Item.from(value).isNumeric();
    return !Assignments.isBound(binding.name())
        && (binding.assigns() || (numeric && !binding.name().head().isAnyOf(BRANCHES)));
  }

  /** The variable that a word starts with: "plate" in "self.plate.append". */
  public static String variable(Node word) {
    String text = word.text();
    int from =
        text.startsWith("self.") || text.startsWith("this.")
            ? "self.".length()
            : text.startsWith("...") ? "...".length() : 0;
    int dot = text.indexOf('.', from);
    return text.substring(from, dot < 0 || word.next().isSign() ? text.length() : dot);
  }

  /** The assignment that a word refers to, or null. */
  public Binding meaning(Node word) {
    return meanings[word.index()];
  }

  /** The binding whose value starts at a node, or null. */
  public Binding bindingOf(Node value) {
    return value.exists() ? byValue[value.index()] : null;
  }

  public Scope topScope() {
    return scope;
  }

  public Scope scopeOf(Node node) {
    return scopes[node.index()];
  }

  /** The brackets of the calls of {@code solution} and {@code ballGame}. */
  public List<Node> solverCalls() {
    return solverCalls;
  }

  public static boolean callsSolver(Node bracket) {
    return SOLVERS.contains(bracket.callee());
  }

  /** The call of {@code solution} or {@code ballGame} that a node is within, if any. */
  public static Node solverCallAround(Node node) {
    Node call = node.parent();
    while (call.exists() && !callsSolver(call)) {
      call = call.parent();
    }
    return call;
  }

  /** Whether the passage has functions or branches. */
  public boolean isCode() {
    return code;
  }
}
