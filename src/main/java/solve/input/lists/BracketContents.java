package solve.input.lists;

import java.util.ArrayList;
import java.util.List;
import solve.grid.Grid;
import solve.input.model.GridNumbers;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.model.Value;
import solve.input.model.Value.Gridless;
import solve.input.model.Value.Plain;
import solve.input.model.Value.Puzzles;
import solve.input.model.Value.StringList;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** Collects the items of one bracket. The result is a list of rows, or grids with their numbers. */
public final class BracketContents {
  /** Further unnamed numbers are dropped, since no grid has a use for so many. */
  private static final int MOST_NUMBERS = 8;

  private final ReadOptions options;
  private final StringScanner strings;
  private final Place place;
  final ListBuilder list;
  private final GridNumbers named = new GridNumbers();
  private final List<PendingPuzzle> puzzles = new ArrayList<>(1);

  /** The unnamed numbers. The first {@code numbersBefore} of them stand before the first grid. */
  private final List<Numeral> numbers = new ArrayList<>(0);

  private int numbersBefore;
  private int items;

  // How many items are grids, brackets with grids in them, and unnamed grids of one row.
  private int grids;
  private int records;
  private int singleRows;

  /** Whether any item is a string or has a name. */
  private boolean hasText;

  /** Whether any item has a name such as "plate" or "grid". */
  private boolean hasGridName;

  /** The error for the first unnamed inner bracket that has no grid, or null. */
  private ParseError gridless;

  BracketContents(ReadOptions options, StringScanner strings, Place place) {
    this.options = options;
    this.strings = strings;
    this.place = place;
    list = new ListBuilder(options.alphabet());
  }

  /** Whether a new record may be passed on at once, because no earlier item is still pending. */
  boolean canStreamRecord() {
    return puzzles.isEmpty() && !list.looksLikeGrid() && gridless == null;
  }

  void add(Value value, Place at) {
    items++;
    if (value == Plain.STRING) {
      hasText = true;
      list.addString(strings);
      if (!list.looksLikeGrid()) {
        strings.checkNotRow();
      }
    } else if (value instanceof StringList inner && inner.grid() == null) {
      list.addCells(inner);
    } else if (value instanceof Gridless inner) {
      hasText = true;
      list.addInvalidList(inner.error());
      gridless = ParseError.first(gridless, inner.error());
    } else {
      list.addOther(at);
      if (value instanceof Numeral number && numbers.size() < MOST_NUMBERS) {
        numbers.add(number);
        numbersBefore += puzzles.isEmpty() ? 1 : 0;
      } else if (value == Plain.EMPTY_LIST && items == records + 1) {
        gridless = ParseErrors.noGrid(at);
      }
      singleRows += value instanceof StringList inner && inner.grid().rows() == 1 ? 1 : 0;
      addGrids(value, Role.GRID);
    }
    if (gridless != null && grids + records > 0) {
      throw gridless;
    }
  }

  void addNamed(Role role, Value value, Place at) {
    items++;
    hasText = true;
    list.addOther(at);
    Numeral number = strings.numberOf(value, role);
    if (number != null) {
      named.add(role, number);
    } else if (value == Plain.STRING) {
      strings.checkNotRow();
    } else if (value == Plain.EMPTY_LIST && role.isGrid()) {
      throw at.error("this list has no rows; give it the grid's rows");
    } else if (role.isGrid() || !(value instanceof Gridless)) {
      hasGridName |= role.isGrid();
      addGrids(value, role);
    }
  }

  private void addGrids(Value value, Role role) {
    grids += value instanceof StringList ? 1 : 0;
    records += value instanceof Puzzles || value == Plain.RECORDS ? 1 : 0;
    puzzles.addAll(puzzlesOf(value, role, options));
  }

  /** The grids in a value. Throws if the value is a bracket with strings but no grid. */
  public static List<PendingPuzzle> puzzlesOf(Value value, Role role, ReadOptions options) {
    if (value instanceof Gridless none) {
      throw none.error();
    }
    if (!(value instanceof StringList list)) {
      return value instanceof Puzzles nested ? nested.list() : List.of();
    }
    Grid grid = list.grid();
    if (grid == null) {
      grid = new Grid(options.alphabet(), list.cells().length(), 1);
      for (int row = 0; row < grid.rows(); row++) {
        grid.set(row, 0, list.cells().get(row));
      }
    }
    PendingPuzzle puzzle = new PendingPuzzle(grid, list.place(), list.endLine(), Form.LIST);
    if (list.grid() == null && role != Role.JUDGE_GRID) {
      puzzle.deferError(ListBuilder.rowOrColumn(list.place()));
    }
    return List.of(puzzle);
  }

  Value build(long endLine) {
    Value rows = list.build(place, endLine);
    if (rows != null) {
      return rows;
    }
    if (puzzles.isEmpty()) {
      return withoutPuzzles();
    }
    if (items > 1 && singleRows == items) {
      throw place.error(
          "these lists of one row each could be the rows of one grid; put all its rows in one"
              + " list, or each grid in a record with its size");
    }
    if (grids > 0 && grids + records > 1 && (hasGridName || items > grids + records)) {
      throw ParseErrors.secondGrid(puzzles.get(puzzles.size() - 1).place);
    }
    if (puzzles.size() == 1 && puzzles.get(0).form() == Form.LIST) {
      addUnnamedNumbers(puzzles.get(0).grid);
    }
    for (PendingPuzzle puzzle : puzzles) {
      puzzle.joinRecord(named);
    }
    return new Puzzles(puzzles);
  }

  private Value withoutPuzzles() {
    if (records > 0) {
      return Plain.RECORDS;
    }
    if (hasText) {
      return new Gridless(ParseErrors.noGrid(place));
    }
    return items == 0 ? Plain.EMPTY_LIST : Plain.OTHER;
  }

  /** Assigns the unnamed numbers. For a maze, only two before the grid count, as its size. */
  private void addUnnamedNumbers(Grid grid) {
    GridNumbers unnamed = new GridNumbers();
    if (options.takesNum()) {
      unnamed.addSizeOrNum(numbers.subList(0, numbersBefore), grid);
      for (Numeral after : numbers.subList(numbersBefore, numbers.size())) {
        unnamed.add(Role.NUM, after);
      }
      unnamed.markNumUnnamed();
    } else if (numbersBefore == 2) {
      unnamed.addSize(numbers.subList(0, 2));
    }
    named.fillFrom(unnamed);
  }
}
