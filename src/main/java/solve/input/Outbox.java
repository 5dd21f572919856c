package solve.input;

import java.util.function.Consumer;
import solve.grid.Grid;
import solve.grid.SolveException;
import solve.input.Declared.Name;

/** Holds the latest grid back for as long as the text after it may still add to its numbers. */
final class Outbox {
  /** A grid whose numbers are not yet checked. */
  record Draft(Grid grid, Place start, Declared declared) {}

  private final Dialect dialect;
  private final Consumer<Puzzle> sink;
  private Draft held;

  /** Whether the held grid's num came after it, and so might be meant for the next grid. */
  private boolean numCameAfter;

  /** The grid before the held one, while it is unclear whose the num between them is. */
  private Draft rival;

  private Place unsizedRows;
  private long grids;

  Outbox(Dialect dialect, Consumer<Puzzle> sink) {
    this.dialect = dialect;
    this.sink = sink;
  }

  /** How many grids have been added. */
  long grids() {
    return grids;
  }

  /** Notes where rows with no size header began, which nothing may follow; null once they end. */
  void guard(Place rows) {
    unsizedRows = rows;
  }

  void add(Draft draft) {
    if (unsizedRows != null) {
      throw draft
          .start()
          .error(
              "this list follows line "
                  + unsizedRows.line()
                  + ", which reads as a grid of its own;"
                  + " remove that, or put an empty line after it and pass --batch");
    }
    if (held != null && numCameAfter && !draft.declared().has(Name.NUM)) {
      rival = held;
    } else {
      release();
    }
    held = draft;
    numCameAfter = false;
    grids++;
  }

  /** Offers the held grid a number that was named after it, and tells whether it was taken. */
  boolean offer(Name name, Numeral number) {
    if (held == null || held.declared().has(name)) {
      return false;
    }
    held.declared().put(name, number);
    if (rival != null) {
      // Both now have a num. Should the first prove bad, the second must not be answered.
      Draft first = rival;
      Draft second = held;
      discard();
      emit(first);
      held = second;
    }
    numCameAfter = name == Name.NUM;
    return true;
  }

  boolean lacksNum() {
    return held != null && dialect.needsNum() && !held.declared().has(Name.NUM);
  }

  /** Whether nothing that follows can change the held grid's numbers. */
  boolean isSettled() {
    return held != null
        && (dialect.takesNum()
            ? !lacksNum() && !numCameAfter
            : held.declared().has(Name.ROWS) && held.declared().has(Name.COLS));
  }

  /** Gives the held grid a num that no later grid has claimed; a second one makes it unclear. */
  void addLeftOver(Numeral num) {
    if (held != null && !offer(Name.NUM, num)) {
      held.declared().add(Name.NUM, num);
    }
  }

  void release() {
    Draft draft = held;
    Draft contested = rival;
    discard();
    if (contested != null) {
      throw contested
          .declared()
          .get(Name.NUM)
          .place()
          .error(
              "this num could belong to the plate before it or the one after it;"
                  + " give each plate its own, or pass --num N");
    }
    if (draft != null) {
      emit(draft);
    }
  }

  /** Drops the held grid, about which {@code fault} raises doubt, and returns the fault. */
  SolveException withdraw(SolveException fault) {
    discard();
    return fault;
  }

  private void discard() {
    held = null;
    rival = null;
    numCameAfter = false;
  }

  private void emit(Draft draft) {
    Grid grid = draft.grid();
    draft.declared().checkSize(Name.ROWS, grid.rows());
    draft.declared().checkSize(Name.COLS, grid.cols());
    long num = draft.declared().num(grid, draft.start(), dialect);
    sink.accept(new Puzzle(grid, num, draft.start().source(), draft.start().line()));
  }
}
