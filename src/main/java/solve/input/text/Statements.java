package solve.input.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import solve.input.lists.BracketContents;
import solve.input.lists.ValueParser;
import solve.input.lists.ValueParser.Argument;
import solve.input.lists.ValuePosition;
import solve.input.model.GridNumbers;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.PendingPuzzle.Name;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.model.Value;
import solve.input.model.Value.Plain;
import solve.input.model.Value.Puzzles;
import solve.input.model.Value.StringList;
import solve.input.source.Chars;
import solve.input.source.Source;
import solve.input.text.Line.Feature;

/**
 * Parses assignments, calls and unnamed lists into a {@link Line}, and remembers the variables. A
 * parse method that finds no value consumes nothing.
 */
final class Statements {
  final Map<String, Value> names = new HashMap<>();

  private final Source source;
  private final ReadOptions options;
  private final ValueParser values;

  // Whether a grid has come under a grid's key, such as "data:", and under any other key.
  private boolean hasGridField;
  private boolean hasOtherField;

  Statements(Source source, ReadOptions options, ValueParser values) {
    this.source = source;
    this.options = options;
    this.values = values;
  }

  /**
   * Parses the values for the last target, or for the last few as in {@code N, M = 5, 5}. Returns
   * the number of targets that were assigned.
   */
  int parseAssignment(Line line, List<String> targets, boolean colon) throws IOException {
    Role role = Role.of(targets.get(targets.size() - 1));
    // After a colon and an unknown name, a number or a quotation is part of a sentence.
    if (colon
        && role == Role.NONE
        && (Chars.isDigit(source.peek()) || Chars.isQuote(source.peek()))) {
      return 0;
    }
    List<Value> found = new ArrayList<>();
    do {
      found.add(values.parse(role, ValuePosition.AFTER_TEXT));
    } while (found.size() < targets.size()
        && !colon
        && found.get(0) != Plain.STRING
        && consumeTupleComma(targets.get(0)));
    if (found.contains(null)) {
      return 0;
    }
    for (int i = 0; i < found.size(); i++) {
      Value value = found.get(i);
      if (i == found.size() - 1 && value instanceof Numeral last) {
        value = withSuffix(last);
      }
      assign(line, targets.get(targets.size() - found.size() + i), value, colon);
    }
    return found.size();
  }

  /** Consumes a comma between two values. The comma in "so, num = 1,500" is not one. */
  private boolean consumeTupleComma(String firstName) throws IOException {
    boolean numbered = Chars.isDigit(firstName.charAt(firstName.length() - 1));
    boolean spaceIsOptional = numbered || Role.of(firstName).isNumber();
    return (spaceIsOptional || source.lookAhead(2).equals(", "))
        && source.consumeIf(TokenPatterns.TUPLE_COMMA) != null;
  }

  /**
   * Drops a full stop after a number. A calculation or a range after it makes the number invalid.
   */
  private Numeral withSuffix(Numeral number) throws IOException {
    String text = number.text();
    if (text.indexOf('.') == text.length() - 1) {
      return Numeral.of(text.substring(0, text.length() - 1), number.place());
    }
    MatchResult suffix = source.match(TokenPatterns.NUMBER_SUFFIX);
    return suffix == null ? number : Numeral.invalid(text + suffix.group(), number.place());
  }

  private void assign(Line line, String name, Value value, boolean colon) {
    line.add(Feature.ASSIGNMENT);
    Role role = Role.of(name);
    Numeral number = values.strings.numberOf(value, role);
    List<PendingPuzzle> grids = addGrids(line, value, role);
    if (number != null) {
      line.addNumber(role, number);
    } else if (grids.isEmpty()) {
      line.add(Feature.NOT_PLAIN_DATA);
      line.add(Feature.COMMENT_OR_UNKNOWN_NAME);
    } else {
      checkName(name, colon, grids.get(0));
    }
    setName(names.remove(name), Name.NONE);
    // A capitalised label, such as "Accepted:", is no variable.
    if (!grids.isEmpty() && !(colon && Character.isUpperCase(name.charAt(0)))) {
      names.put(name, new Puzzles(grids));
      setName(names.get(name), Name.BOUND);
    } else if (value instanceof Numeral && !colon && role != Role.EXPECTED) {
      names.put(name, value);
    }
  }

  /** Refuses a grid whose name leaves open whether it is a puzzle. */
  private void checkName(String name, boolean colon, PendingPuzzle grid) {
    if (name.regionMatches(true, 0, "expected", 0, "expected".length())) {
      throw grid.place.error(
          "this could be a puzzle or an expected answer; name it just expected, or else rename it");
    }
    // Keys with colons are the fields of YAML's records.
    if (colon && Character.isLowerCase(name.charAt(0))) {
      hasGridField |= Role.of(name).isGrid();
      hasOtherField |= !Role.of(name).isGrid();
      if (hasGridField && hasOtherField) {
        throw ParseErrors.secondGrid(grid.place);
      }
    }
  }

  private static void setName(Value value, Name name) {
    if (value instanceof Puzzles puzzles) {
      for (PendingPuzzle puzzle : puzzles.list()) {
        puzzle.setName(name);
      }
    }
  }

  /** Parses a value with no name. */
  boolean parseBareValue(Line line, ValuePosition position) throws IOException {
    Value value = values.parse(Role.NONE, position);
    boolean column =
        position.allowsUnnamedColumn()
            && value instanceof StringList list
            && list.grid() == null
            && (source.atLineEnd() || source.match(TokenPatterns.END_OF_BARE_LIST) != null);
    if (addGrids(line, value, column ? Role.JUDGE_GRID : Role.NONE).isEmpty()) {
      if (value != null && value != Plain.RECORDS) {
        line.add(Feature.NOT_PLAIN_DATA);
      }
    } else if (!source.atLineEnd()) {
      List<Numeral> after = Numeral.allIn(source.lookAhead(32), source.place());
      if (after.size() == 1) {
        line.add(new Line.NumberAfterList(after.get(0)));
      }
    }
    return value != null;
  }

  private List<PendingPuzzle> addGrids(Line line, Value value, Role role) {
    if (value == Plain.STRING && role != Role.EXPECTED) {
      values.strings.checkNotRow();
    }
    List<PendingPuzzle> grids = BracketContents.puzzlesOf(value, role, options);
    for (PendingPuzzle grid : grids) {
      line.add(Feature.BRACKETED_GRID);
      line.add(new Line.GridItem(grid));
    }
    return grids;
  }

  /** Parses the arguments of the judge's function. Unexpected arguments make the line code. */
  boolean parseCall(Line line) throws IOException {
    List<Argument> arguments = values.parseArguments(names);
    if (arguments == null) {
      return false;
    }
    List<Role> positions = options.takesNum() ? List.of(Role.NUM) : List.of(Role.ROWS, Role.COLS);
    GridNumbers numbers = new GridNumbers();
    List<PendingPuzzle> grids = new ArrayList<>();
    int numbersFound = 0;
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      Role role =
          argument.role() == Role.NONE && i < positions.size() ? positions.get(i) : argument.role();
      if (positions.contains(role)
          && numbers.get(role) == null
          && argument.value() instanceof Numeral number) {
        numbers.add(role, number);
        numbersFound++;
      }
      grids.addAll(BracketContents.puzzlesOf(argument.value(), Role.JUDGE_GRID, options));
    }
    if (!grids.isEmpty()) {
      line.add(Feature.BRACKETED_GRID);
    }
    if (grids.size() != 1
        || numbersFound != positions.size()
        || arguments.size() != numbersFound + 1) {
      line.add(Feature.CODE);
      return true;
    }
    PendingPuzzle given = grids.get(0);
    given.setName(Name.CALLED);
    PendingPuzzle puzzle = new PendingPuzzle(given.grid, given.place, given.endLine, Form.CALL);
    puzzle.numbers.fillFrom(numbers);
    line.add(new Line.GridItem(puzzle));
    line.add(Feature.CALL);
    return true;
  }
}
