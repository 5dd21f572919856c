package solve.output.picture;

import java.util.List;

/** The part of an image that is the board itself. */
interface Board {
  /** The pixels from one cell to the next; less than one in some overviews. */
  double cellWidth();

  double cellHeight();

  /** A remark to go under the title, or the empty string. */
  String note();

  List<LegendEntry> legend();

  void paint(Canvas canvas, double left, double top);
}
