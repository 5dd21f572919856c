package javafx.util;

/** What solutions use of JavaFX's Pair, which LeetCode supplies and a JDK does not. */
public final class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1L;

  public Pair(K key, V value) {
    super(key, value);
  }

  /** An entry's own hash is the same for (a, b) as for (b, a), which makes a map of cells slow. */
  @Override
  public int hashCode() {
    return java.util.Objects.hash(getKey(), getValue());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Pair && super.equals(other);
  }
}
