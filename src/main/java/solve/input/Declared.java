package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.grid.Grid;
import solve.grid.Words;

/** The numbers that the input gives for a grid, and the checks of a grid against them. */
final class Declared {
  enum Name {
    NUM,
    ROWS,
    COLS
  }

  // Fields, since an EnumMap slows start-up and a HashMap slows a stream of small puzzles.
  private Numeral declaredNum;
  private Numeral declaredRows;
  private Numeral declaredCols;

  /** Whether num stood alone above rows, where it might as well be their number. */
  private boolean loneNum;

  boolean has(Name name) {
    return get(name) != null;
  }

  Numeral get(Name name) {
    if (name == Name.NUM) {
      return declaredNum;
    }
    return name == Name.ROWS ? declaredRows : declaredCols;
  }

  void put(Name name, Numeral number) {
    if (name == Name.NUM) {
      declaredNum = number;
    } else if (name == Name.ROWS) {
      declaredRows = number;
    } else {
      declaredCols = number;
    }
  }

  /** Adds a number; a second, different num makes that unclear. */
  void add(Name name, Numeral number) {
    put(name, name == Name.NUM && has(name) ? get(name).or(number) : number);
  }

  /** Takes the numbers that this lacks from another, which is left empty. */
  void takeFrom(Declared other) {
    for (Name name : Name.values()) {
      if (!has(name)) {
        put(name, other.get(name));
      }
      other.put(name, null);
    }
  }

  /** Reads the last lines of numbers above a block of rows. */
  void addHeader(List<List<Numeral>> lines, Dialect dialect) {
    List<Numeral> header = lastHeader(lines, dialect.takesNum() ? 3 : 2);
    int count = header.size();
    if (count == 1) {
      loneNum = dialect.takesNum() && !has(Name.NUM);
      // Beside a named num, a lone number can only be the number of rows.
      add(loneNum ? Name.NUM : Name.ROWS, header.get(0));
    } else if (count == 2 || (count == 3 && dialect.takesNum())) {
      addSize(header);
    } else if (count > 0) {
      throw header
          .get(0)
          .place()
          .error(
              "found "
                  + count
                  + " numbers above the grid; write ROWS COLS"
                  + (dialect.takesNum() ? " or ROWS COLS NUM" : ""));
    }
  }

  /** Reads the numbers without a name that stand before a list, on lines or as arguments. */
  void addUnnamed(List<List<Numeral>> lines, Dialect dialect) {
    List<Numeral> header = lastHeader(lines, dialect.takesNum() ? 3 : 2);
    if (!dialect.takesNum()) {
      if (header.size() == 2) {
        addSize(header);
      }
    } else if (header.size() <= 3 && !lines.isEmpty() && lines.get(lines.size() - 1).size() > 1) {
      addSize(header);
    } else {
      for (Numeral number : header) {
        add(Name.NUM, number);
      }
    }
  }

  /** A last line of several numbers, or else as many lines up as give at most {@code most}. */
  private static List<Numeral> lastHeader(List<List<Numeral>> lines, int most) {
    List<Numeral> header = new ArrayList<>();
    for (int i = lines.size() - 1; i >= 0; i--) {
      List<Numeral> line = lines.get(i);
      if (!header.isEmpty() && header.size() + line.size() > most) {
        break;
      }
      header.addAll(0, line);
      if (line.size() > 1) {
        break;
      }
    }
    return header;
  }

  private void addSize(List<Numeral> header) {
    add(Name.ROWS, header.get(0));
    add(Name.COLS, header.get(1));
    if (header.size() > 2) {
      add(Name.NUM, header.get(2));
    }
  }

  /** The declared number of rows or columns, or -1 if there is none in plain digits. */
  long size(Name name) {
    return has(name) ? get(name).value() : -1;
  }

  void checkLimits() {
    if (!Grid.fits(Math.max(1, size(Name.ROWS)), Math.max(1, size(Name.COLS)))) {
      throw Faults.pastLimit(get(has(Name.ROWS) ? Name.ROWS : Name.COLS).place(), "this size");
    }
  }

  void checkSize(Name name, int actual) {
    if (size(name) >= 0 && size(name) != actual) {
      String unit = name == Name.ROWS ? "row" : "column";
      throw get(name)
          .place()
          .error(
              "the size given here is "
                  + Words.count(size(name), unit)
                  + ", but the grid has "
                  + actual
                  + "; correct the size (rows first, then columns) or the grid");
    }
  }

  /** The step limit of a grid that starts at {@code start}. */
  long num(Grid grid, Place start, Dialect dialect) {
    if (!dialect.needsNum()) {
      return dialect.num().orElse(0);
    }
    if (!has(Name.NUM)) {
      throw start.error("this plate has no num; pass --num N, or write num = N above it");
    }
    Numeral num = get(Name.NUM);
    if (!num.fitsLong()) {
      throw num.place()
          .error(
              "found "
                  + Faults.quoted(num.text())
                  + " for num; write one number from 0 to "
                  + Long.MAX_VALUE
                  + " in plain digits, or pass --num N");
    }
    if (loneNum && num.value() == grid.rows()) {
      throw num.place()
          .error(
              num.text() + " could be num or the number of rows; pass --num N, or write num = N");
    }
    return num.value();
  }
}
