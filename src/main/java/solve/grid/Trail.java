package solve.grid;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;
import solve.support.Wording;

/** A path over a board: a first cell and its moves, at two bits a move. */
public final class Trail {
  /** A cell that a path enters for the second time, after this many steps. */
  public record Revisit(Position cell, long step) {}

  private static final int MOST_LEGS_IN_WORDS = 6;

  private final Position start;
  private final TwoBitArray moves = new TwoBitArray(0);
  private Position end;
  private long steps;

  public Trail(Position start) {
    this.start = start;
    this.end = start;
  }

  public void add(Direction move) {
    moves.set(steps++, move.code());
    end = end.step(move);
  }

  public Position start() {
    return start;
  }

  public Position end() {
    return end;
  }

  public long steps() {
    return steps;
  }

  /** The move that leaves the cell reached after {@code step} steps. */
  public Direction move(long step) {
    return Direction.of(moves.get(step));
  }

  /** Visits every cell, from the first to the last. */
  public void forEachCell(Consumer<Position> visitor) {
    Position cell = start;
    visitor.accept(cell);
    for (long step = 0; step < steps; step++) {
      cell = cell.step(move(step));
      visitor.accept(cell);
    }
  }

  public Trail reversed() {
    Trail back = new Trail(end);
    for (long step = steps - 1; step >= 0; step--) {
      back.add(move(step).opposite());
    }
    return back;
  }

  /**
   * Whether the move that leaves the cell reached after {@code step} steps begins a straight run.
   */
  public boolean startsLeg(long step) {
    return step == 0 || move(step) != move(step - 1);
  }

  /** The first step into a cell that the path has been on before, if there is such a step. */
  public Optional<Revisit> firstRevisit(Grid grid) {
    BitSet seen = new BitSet();
    Position cell = start;
    for (long step = 0; step < steps; step++) {
      seen.set(grid.index(cell));
      cell = cell.step(move(step));
      if (seen.get(grid.index(cell))) {
        return Optional.of(new Revisit(cell, step + 1));
      }
    }
    return Optional.empty();
  }

  /** The moves in words, such as "up 1, right 2". A long path is cut short. */
  public String inWords() {
    StringBuilder words = new StringBuilder();
    long legs = 0;
    long legStart = 0;
    for (long step = 1; step <= steps; step++) {
      if (step == steps || startsLeg(step)) {
        if (legs < MOST_LEGS_IN_WORDS) {
          words.append(legs == 0 ? "" : ", ");
          words.append(move(legStart).word()).append(' ').append(step - legStart);
        }
        legs++;
        legStart = step;
      }
    }
    if (legs > MOST_LEGS_IN_WORDS) {
      words.append(", then ").append(Wording.count(legs - MOST_LEGS_IN_WORDS, "more turn"));
      words.append(" (see --explain ").append(start).append(" --list)");
    }
    return words.toString();
  }
}
