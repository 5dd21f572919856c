package solve.input.tree;

import java.util.HashSet;
import java.util.Set;

/**
 * What is remembered of the parts of a long text that have been answered and let go of.
 *
 * @param names the variables whose values are gone
 * @param side where the nums at their top level stood
 */
public record Released(Set<String> names, Side side) {
  static final Released NOTHING = new Released(Set.of(), Side.UNKNOWN);

  /** Past so many names, which bounds their memory, every name counts as released. */
  private static final int MOST_NAMES = 100_000;

  Released and(Released later) {
    Set<String> all = new HashSet<>(names);
    all.addAll(names.size() < MOST_NAMES ? later.names : Set.of());
    return new Released(all, side == Side.UNKNOWN ? later.side : side);
  }

  public boolean has(String name) {
    return names.size() >= MOST_NAMES || names.contains(name);
  }
}
