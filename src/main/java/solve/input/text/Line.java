package solve.input.text;

import java.util.ArrayList;
import java.util.List;
import solve.input.model.Numeral;
import solve.input.model.PendingPuzzle;
import solve.input.model.Role;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** What one line holds. A bracket that stays open takes the following lines into it. */
public final class Line {
  /** A grid or a named number. */
  public sealed interface Item {}

  public record GridItem(PendingPuzzle puzzle) implements Item {}

  public record NamedNumber(Role role, Numeral number) implements Item {}

  /** The label of a problem page, at which a line is broken off. */
  public enum Label {
    NONE,
    INPUT,
    OUTPUT
  }

  public final Place place;
  public final List<Item> items = new ArrayList<>(2);

  /** The bare numbers that fill the line, or stand before its list. */
  public List<Numeral> numbers = List.of();

  /** A bare number right after its list, or null. */
  public Numeral numberAfter;

  /** Why a list of strings that stands alone is no grid, in case one is due; or null. */
  public ParseError notGrid;

  /** The line as it is written, or nothing if it has a list or is very long. */
  public String text = "";

  public Label label = Label.NONE;
  public boolean hasList;
  public boolean hasAssignment;

  /** Whether it has anything but plain data; and whether that includes a word. */
  public boolean hasExtras;

  public boolean hasWords;
  public boolean isCode;

  /** Whether one of its words is surely a row. */
  public boolean mentionsRow;

  /** Whether it assigns to a name that a grid has. */
  public boolean namesGrid;

  /** Whether it starts an item of a YAML list: {@code - name: value}. */
  public boolean opensRecord;

  Line(Place place) {
    this.place = place;
  }

  boolean hasCall() {
    for (Item item : items) {
      if (item instanceof GridItem grid && grid.puzzle().form == PendingPuzzle.Form.CALL) {
        return true;
      }
    }
    return false;
  }
}
