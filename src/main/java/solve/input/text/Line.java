package solve.input.text;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import solve.input.model.Numeral;
import solve.input.model.PendingPuzzle;
import solve.input.model.Role;
import solve.input.source.Place;

/**
 * The result of parsing one line of text. A bracket that spans several lines makes them one Line.
 */
public final class Line {
  public sealed interface Item {}

  public record GridItem(PendingPuzzle puzzle) implements Item {}

  public record NamedNumber(Role role, Numeral number) implements Item {}

  public record NumberAfterList(Numeral number) implements Item {}

  /** What the parser found on a line. */
  public enum Feature {
    /** The line stops after a label such as "Input:". */
    INPUT_LABEL,
    /** The line stops before the "Output" or the end of a comment that ends an example. */
    EXAMPLE_END,
    /** A grid in a list, in a JSON object or in a call. */
    BRACKETED_GRID,
    CALL,
    EQUALS_SIGN,
    /** A name with a value that was parsed. */
    ASSIGNMENT,
    /** A name such as "Expected:" that ends the line, so that the answer stands below. */
    ANSWER_BELOW,
    /** An assignment to "plate", "data" or another name that a grid has. */
    GRID_NAME,
    /** The "- name:" that starts a record in YAML. */
    RECORD_START,
    /** An indented "name:", which is a further field of a record. */
    RECORD_FIELD,
    /** Anything other than grids and their numbers. --strict refuses it. */
    NOT_PLAIN_DATA,
    WORDS,
    /** Words on a line with data, other than a label such as "Case 1:" before the data. */
    SENTENCE,
    /** A line that starts a section: "# Title", "second:", "2." or a rule line. */
    HEADING,
    /** A comment, or a value under a name that has no {@link Role}. */
    COMMENT_OR_UNKNOWN_NAME,
    /** A word in capitals that is clearly a row. */
    MENTIONS_ROW,
    CODE
  }

  private final Place place;
  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final List<Item> items = new ArrayList<>(2);
  private List<Numeral> numbers = List.of();
  private String text = "";
  private String rowAmongWords;

  Line(Place place) {
    this.place = place;
  }

  public Place place() {
    return place;
  }

  public boolean has(Feature feature) {
    return features.contains(feature);
  }

  void add(Feature feature) {
    features.add(feature);
  }

  /** The line's grids and numbers, in order. */
  public List<Item> items() {
    return items;
  }

  void add(Item item) {
    items.add(item);
  }

  /**
   * Adds a named number. Repeats of one name are merged, to save memory. The first stays apart,
   * because it may belong to the grid before it.
   */
  void addNumber(Role role, Numeral number) {
    int same = 0;
    int latest = 0;
    for (int i = items.size() - 1; i >= 0 && items.get(i) instanceof NamedNumber before; i--) {
      if (before.role == role && same++ == 0) {
        latest = i;
      }
    }
    if (same < 2) {
      items.add(new NamedNumber(role, number));
    } else {
      Numeral both = ((NamedNumber) items.get(latest)).number.mergeOrInvalidate(number);
      items.set(latest, new NamedNumber(role, both));
    }
  }

  /** The unnamed numbers that fill the line, or stand before its list. */
  public List<Numeral> numbers() {
    return numbers;
  }

  void setNumbers(List<Numeral> numbers) {
    this.numbers = numbers;
  }

  /**
   * The first word such as "..O" outside the line's lists, comments and expected answer, or null.
   */
  public String rowAmongWords() {
    return rowAmongWords;
  }

  void setRowAmongWords(String row) {
    rowAmongWords = row;
  }

  /** The line as written. Empty if the line has a list, is in a block comment, or is very long. */
  public String text() {
    return text;
  }

  void setText(String text) {
    this.text = text;
  }
}
