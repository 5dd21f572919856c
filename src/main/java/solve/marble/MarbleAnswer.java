package solve.marble;

import java.util.Iterator;
import java.util.NoSuchElementException;
import solve.grid.Grid;

/** The launches that score, sorted by row and then by column. */
public final class MarbleAnswer implements Iterable<Launch> {
  private final Grid plate;
  private final Rim rim;

  /** Per rim slot: the steps to its hole, or 0 if it does not score. A path can outgrow an int. */
  private final long[] steps;

  /** Per rim slot that scores: the index of its hole. */
  private final int[] holes;

  /** How many slots score. */
  private int size;

  MarbleAnswer(Grid plate) {
    this.plate = plate;
    this.rim = new Rim(plate);
    this.steps = new long[rim.size()];
    this.holes = new int[rim.size()];
  }

  void add(int row, int col, long stepsToHole, int holeIndex) {
    int slot = rim.slot(row, col);
    steps[slot] = stepsToHole;
    holes[slot] = holeIndex;
    size++;
  }

  public int size() {
    return size;
  }

  /** How many launch points the plate has, scoring or not. */
  public int launchPoints() {
    return rim.countLaunchPoints();
  }

  @Override
  public Iterator<Launch> iterator() {
    return new Iterator<>() {
      // The slot last given, and how many that score lie after it.
      private int slot = -1;
      private int left = size;

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public Launch next() {
        if (left == 0) {
          throw new NoSuchElementException();
        }
        do {
          slot++;
        } while (steps[slot] == 0);
        left--;
        return new Launch(rim.cell(slot), steps[slot], plate.position(holes[slot]));
      }
    };
  }
}
