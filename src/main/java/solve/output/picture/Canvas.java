package solve.output.picture;

/** The few shapes that images are made of. Points are x, y pairs in pixels; colours are RGB. */
interface Canvas {
  /** The room to leave for each character of a text, as a share of its size. */
  double CHARACTER_WIDTH = 0.53;

  enum Anchor {
    START,
    MIDDLE,
    END
  }

  void rectangle(double x, double y, double width, double height, int rgb);

  void disc(double x, double y, double radius, int rgb);

  void polygon(int rgb, double... points);

  void line(double width, int rgb, double... points);

  /** One line of text, whose middle is at height {@code y}. */
  void text(String text, double x, double y, double size, Anchor anchor, int rgb);

  /** A marker that travels along a line again and again. A still picture leaves it out. */
  default void movingMarker(double radius, double seconds, double... points) {}
}
