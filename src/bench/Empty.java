/** The floor: what any Java program costs. */
final class Empty {
  private Empty() {}

  public static void main(String[] args) {}
}
