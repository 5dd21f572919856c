package solve.input;

import java.util.ArrayList;
import java.util.List;

/** What one line holds. A bracket that stays open takes the following lines into it. */
final class Line {
  /** A grid or a named number. */
  sealed interface Item permits PendingPuzzle, NamedNumber {}

  record NamedNumber(Role role, Numeral number) implements Item {}

  /** The label of a problem page, at which a line is broken off. */
  enum Label {
    NONE,
    INPUT,
    OUTPUT
  }

  final Place place;
  final List<Item> items = new ArrayList<>(2);

  /** The bare numbers that fill the line, or stand before its list. */
  List<Numeral> numbers = List.of();

  /** A bare number right after its list, or null. */
  Numeral numberAfter;

  /** Why a list of strings that stands alone is no grid, in case one is due; or null. */
  ParseError notGrid;

  /** The line as it is written, or nothing if it has a list or is very long. */
  String text = "";

  Label label = Label.NONE;
  boolean hasList;
  boolean hasAssignment;

  /** Whether it has anything but plain data; and whether that includes a word. */
  boolean hasExtras;

  boolean hasWords;
  boolean isCode;

  /** Whether one of its words is surely a row. */
  boolean mentionsRow;

  /** Whether it assigns to a name that a grid has. */
  boolean namesGrid;

  /** Whether it starts an item of a YAML list: {@code - name: value}. */
  boolean opensRecord;

  Line(Place place) {
    this.place = place;
  }

  boolean hasCall() {
    for (Item item : items) {
      if (item instanceof PendingPuzzle puzzle && puzzle.form == PendingPuzzle.Form.CALL) {
        return true;
      }
    }
    return false;
  }
}
