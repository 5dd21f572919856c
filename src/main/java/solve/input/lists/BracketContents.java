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
import solve.input.model.Value.Plain;
import solve.input.model.Value.Puzzles;
import solve.input.model.Value.StringList;
import solve.input.source.Place;

/** The items of one bracket so far. It comes to a list of rows, or to grids with their numbers. */
public final class BracketContents {
  /** More unnamed numbers than these say nothing new about a grid. */
  private static final int MOST_NUMBERS = 8;

  private final ReadOptions options;
  private final StringScanner strings;
  private final Place place;
  final ListBuilder list;
  private final GridNumbers named = new GridNumbers();
  private final List<PendingPuzzle> puzzles = new ArrayList<>(1);

  /** The unnamed numbers, and how many of them stand before the first grid. */
  private final List<Numeral> numbers = new ArrayList<>(0);

  private int numbersBefore;
  private int items;
  private Plain plain = Plain.EMPTY_LIST;

  /** Whether a name among its items is one that a puzzle has. */
  private boolean expectsGrid;

  /** How many items are unnamed grids of one row. */
  private int singleRows;

  BracketContents(ReadOptions options, StringScanner strings, Place place) {
    this.options = options;
    this.strings = strings;
    this.place = place;
    list = new ListBuilder(options.alphabet());
  }

  /** Whether a grid or a row among its items so far is waiting for the bracket to close. */
  boolean holdsGrid() {
    return !puzzles.isEmpty() || list.likely;
  }

  void add(Value value, Place at) {
    count(value);
    if (value == Plain.GRIDLESS) {
      throw ParseErrors.noGrid(at);
    } else if (value == Plain.STRING) {
      list.addString(strings);
      if (!list.likely) {
        strings.checkNotRow();
      }
    } else if (value instanceof StringList inner && inner.grid() == null) {
      if (inner.likely() && inner.error() != null) {
        throw inner.error();
      }
      list.addList(inner);
    } else {
      list.addOther(at);
      if (value instanceof Numeral number && numbers.size() < MOST_NUMBERS) {
        numbers.add(number);
        numbersBefore += puzzles.isEmpty() ? 1 : 0;
      }
      singleRows += value instanceof StringList inner && inner.grid().rows() == 1 ? 1 : 0;
      puzzles.addAll(puzzlesOf(value, Role.GRID, options));
    }
  }

  void addNamed(Role role, Value value, Place at) {
    count(value);
    list.addOther(at);
    expectsGrid |= role.isGrid() || role.isNumber() || value == Plain.GRIDLESS;
    Numeral number = strings.numberOf(value, role);
    if (number != null) {
      named.add(role, number);
    } else if (value == Plain.STRING) {
      strings.checkNotRow();
    } else if (value == Plain.EMPTY_LIST && role.isGrid()) {
      throw at.error("this list has no rows; give it the grid's rows");
    } else {
      puzzles.addAll(puzzlesOf(value, role, options));
    }
  }

  private void count(Value item) {
    items++;
    plain = item == Plain.RECORDS || plain == Plain.RECORDS ? Plain.RECORDS : Plain.OTHER;
  }

  /** The grids in a value. A list that is meant as a grid must be a sound one. */
  public static List<PendingPuzzle> puzzlesOf(Value value, Role role, ReadOptions options) {
    if (value instanceof Puzzles nested) {
      return nested.list();
    }
    if (!(value instanceof StringList list) || !(list.likely() || role.isGrid())) {
      return List.of();
    }
    if (list.error() != null) {
      throw list.error();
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
      puzzle.refuse(ListBuilder.rowOrColumn(list.place()));
    }
    return List.of(puzzle);
  }

  Value build(long endLine, boolean object) {
    StringList rows = list.build(place, endLine);
    if (rows != null && rows.likely() && !puzzles.isEmpty()) {
      throw rows.error();
    }
    if (rows != null || puzzles.isEmpty()) {
      return rows != null ? rows : object && expectsGrid ? Plain.GRIDLESS : plain;
    }
    if (items > 1 && singleRows == items) {
      throw place.error(
          "these lists of one row each could be the rows of one grid; put all its rows in one"
              + " list, or each grid on a line of its own");
    }
    if (puzzles.size() == 1 && puzzles.get(0).form() == Form.LIST) {
      takeUnnamedNumbers(puzzles.get(0).grid);
    }
    for (PendingPuzzle puzzle : puzzles) {
      puzzle.joinRecord(named);
    }
    return new Puzzles(puzzles);
  }

  /** A maze's size stands before it; its other numbers are expected answers. */
  private void takeUnnamedNumbers(Grid grid) {
    GridNumbers unnamed = new GridNumbers();
    if (options.takesNum()) {
      unnamed.addSizeOrNum(numbers.subList(0, numbersBefore), grid);
      for (Numeral after : numbers.subList(numbersBefore, numbers.size())) {
        unnamed.add(Role.NUM, after);
      }
    } else if (numbersBefore == 2) {
      unnamed.addSize(numbers.subList(0, 2));
    }
    named.fillFrom(unnamed);
  }
}
