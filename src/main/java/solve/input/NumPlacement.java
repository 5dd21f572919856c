package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.input.model.Numeral;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.source.ParseError;
import solve.input.text.Line;
import solve.input.text.Line.Feature;

/**
 * Keeps a plate from being answered with its neighbour's named num.
 *
 * <p>{@link Pairing} gives out the nums in order, so one num too many or too few shifts all the
 * rest. Two checks catch that:
 *
 * <ul>
 *   <li>A heading or words may part a plate from its num only if the text has no other plate.
 *   <li>While each num could belong to the plate on either side of it, the answers are held back.
 *       The last plate of such a run shows whether a num is missing or left over.
 * </ul>
 */
final class NumPlacement {
  /** What stands between a plate and a num, from the nearest to the furthest. */
  private enum Gap {
    SAME_LINE,
    LINE_END,
    EMPTY_LINE,
    /** A heading, the start of a record, or words. */
    PARTED;

    Gap atLeast(Gap other) {
      return compareTo(other) < 0 ? other : this;
    }
  }

  /** Where the latest plate's named num stands. A num in the plate's own bracket is NONE. */
  private enum Side {
    NONE,
    ABOVE,
    BELOW
  }

  // The bounds on what is held back, so that a long text cannot fill the memory.
  private static final int MOST_HELD_PLATES = 1000;
  private static final long MOST_HELD_CELLS = 10_000_000;

  private final ReadOptions options;

  private PendingPuzzle latest;
  private Side side = Side.NONE;
  private boolean severalPlates;
  private boolean inArray;
  private boolean emptyLineAbovePlate;

  private Gap sincePlate = Gap.SAME_LINE;
  private Gap sinceNum = Gap.SAME_LINE;

  /** The gap between the latest plate and the first named num after it, or null if none came. */
  private Gap plateToNum;

  /** Whether the latest plate is parted from its num. */
  private boolean parted;

  /** The plates whose nums a later line could still show to be wrong. */
  private final List<PendingPuzzle> held = new ArrayList<>();

  private long heldCells;

  NumPlacement(ReadOptions options) {
    this.options = options;
  }

  /** Whether plates before the latest are held, so that no answer may be given yet. */
  boolean holdsEarlierPlates() {
    return !held.isEmpty();
  }

  /** Whether the next plate could still put the latest plate's num in doubt. */
  boolean holdsLatestPlate() {
    if (parted) {
      return !severalPlates;
    }
    if (side == Side.BELOW) {
      return sinceNum.compareTo(plateToNum) <= 0;
    }
    boolean numMayFollow = plateToNum != null || emptyLineAbovePlate;
    return side == Side.ABOVE && numMayFollow && sincePlate != Gap.PARTED;
  }

  void onEmptyLine() {
    widen(Gap.EMPTY_LINE);
  }

  /** Called before rows, a table, or a record of an array. */
  void beforeGrid() {
    inArray = true;
    widen(Gap.LINE_END);
  }

  void beforeLine(Line line) {
    inArray = false;
    boolean words = line.has(Feature.WORDS) && !line.has(Feature.RECORD_FIELD);
    boolean parts = words || line.has(Feature.HEADING) || line.has(Feature.RECORD_START);
    widen(parts ? Gap.PARTED : Gap.LINE_END);
  }

  void afterLine(Line line) {
    if (line.has(Feature.SENTENCE)) {
      sinceNum = Gap.PARTED;
    }
  }

  private void widen(Gap gap) {
    sincePlate = sincePlate.atLeast(gap);
    sinceNum = sinceNum.atLeast(gap);
  }

  /** Notes a named num, which goes to the latest plate or else waits for the next. */
  void onNum(boolean forLatestPlate) {
    sinceNum = Gap.SAME_LINE;
    if (plateToNum == null) {
      plateToNum = sincePlate;
    }
    if (forLatestPlate) {
      side = Side.BELOW;
      setParted(sincePlate == Gap.PARTED);
    }
  }

  /** Notes a plate that has been given the numbers above it. */
  void onPlate(PendingPuzzle plate, boolean tookNamedNum) {
    if (latest != null) {
      severalPlates = true;
      setParted(parted);
    }
    if (inArray && plate.numbers.hasUnnamedNum()) {
      // In [(1, [...]), (2, [...])] the numbers are nums, unless a named num follows the array.
      hold(plate);
    } else if (couldBelongToEither(plate, tookNamedNum) && numError() == null) {
      hold(latest);
    } else {
      endRun();
    }
    latest = plate;
    side = tookNamedNum ? Side.ABOVE : Side.NONE;
    setParted(tookNamedNum && sinceNum == Gap.PARTED);
    emptyLineAbovePlate = sinceNum == Gap.EMPTY_LINE;
    sincePlate = Gap.SAME_LINE;
    plateToNum = null;
  }

  private void setParted(boolean parted) {
    this.parted = parted;
    if (parted && severalPlates) {
      latest.deferError(numError());
    }
  }

  /** Why the latest plate cannot be answered with the num that it has, or null. */
  private ParseError numError() {
    if (!parted) {
      return latest.numError(options);
    }
    String message =
        "a heading, a new record or words part this plate from the num of line %s, which could be"
            + " another plate's; write each plate's num = N on the line above it, or pass --num N";
    return latest.place.error(message.formatted(latest.numbers.get(Role.NUM).place().line()));
  }

  /** Whether the num between the latest plate and the next could belong to the other of the two. */
  private boolean couldBelongToEither(PendingPuzzle next, boolean tookNamedNum) {
    if (side == Side.ABOVE && tookNamedNum) {
      return !held.isEmpty() || plateToNum.compareTo(sinceNum) <= 0;
    }
    if (side == Side.BELOW && next.numbers.get(Role.NUM) == null) {
      return !held.isEmpty() || sinceNum.compareTo(plateToNum) <= 0;
    }
    return false;
  }

  private void hold(PendingPuzzle plate) {
    held.add(plate);
    heldCells += (long) plate.grid.rows() * plate.grid.cols();
    if (held.size() > MOST_HELD_PLATES || heldCells > MOST_HELD_CELLS) {
      releaseHeld();
    }
  }

  /** Ends a run of held plates. If the last plate has no sound num, the others' are wrong too. */
  void endRun() {
    ParseError error = held.isEmpty() ? null : numError();
    if (error != null) {
      for (PendingPuzzle plate : held) {
        plate.deferError(error);
      }
    }
    releaseHeld();
  }

  /** Lets the plates before a damaged one be answered. */
  void onError() {
    side = Side.NONE;
    releaseHeld();
  }

  private void releaseHeld() {
    held.clear();
    heldCells = 0;
  }

  /** Refuses a named num that no plate has taken, if there are several plates. */
  void checkLeftOver(Numeral num) {
    if (severalPlates) {
      throw num.place()
          .error(
              "this num is left over, so each plate may have taken its neighbour's; give each"
                  + " plate exactly one num, or pass --num N");
    }
  }
}
