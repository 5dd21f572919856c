package solve.grid;

import java.util.function.Consumer;
import solve.support.Wording;

/** A path over a board: a first cell and its moves, at two bits a move. */
public final class Trail {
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

  /** The moves in words, such as "up 1, right 2"; of many, the first few and a count. */
  public String inWords() {
    int shown = 6;
    StringBuilder words = new StringBuilder();
    long legs = 0;
    long legStart = 0;
    for (long step = 1; step <= steps; step++) {
      if (step == steps || move(step) != move(legStart)) {
        if (legs < shown) {
          words.append(legs == 0 ? "" : ", ");
          words.append(move(legStart).word()).append(' ').append(step - legStart);
        }
        legs++;
        legStart = step;
      }
    }
    return legs <= shown
        ? words.toString()
        : words + ", then " + Wording.count(legs - shown, "more turn");
  }
}
