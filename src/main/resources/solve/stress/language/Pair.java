package javafx.util;

/** What solutions use of JavaFX's Pair, which LeetCode supplies and a JDK does not. */
public final class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1L;

  public Pair(K key, V value) {
    super(key, value);
  }
}
