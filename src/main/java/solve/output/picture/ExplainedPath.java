package solve.output.picture;

import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Trail;

/**
 * Paints the explained path in an image. Its arrowheads and numbers lie on the borders between
 * cells, where no turner or conveyor covers them.
 *
 * @param lane by what part of a cell the path keeps to the right of its heading
 */
record ExplainedPath(Trail path, CellCentres centres, double lane) {
  /** In a smaller cell, a step's number would be too small to read. */
  private static final int SMALLEST_NUMBERED_CELL = 56;

  private static final double TALLEST_NUMBER = 17;
  private static final int STEPS_BETWEEN_ARROWHEADS = 3;
  private static final double SECONDS_PER_STEP = 0.5;
  private static final double MOST_SECONDS = 120;

  static boolean isNumberedAt(int cellSize) {
    return cellSize >= SMALLEST_NUMBERED_CELL;
  }

  /** The part that goes under the cells' own figures. */
  void paintLine(Canvas canvas) {
    double[] points = centres.corners(path, lane);
    double width = 1 + 0.035 * centres.size();
    // A white edge sets the line off from a tile of a similar colour.
    canvas.line(1.7 * width, Figures.PAPER, points);
    canvas.line(width, Mark.FOCUS.rgb(), points);
  }

  /** The part that goes over them: the arrowheads, the numbers and the moving marker. */
  void paintDirections(Canvas canvas) {
    Position cell = path.start();
    long legStart = 0;
    for (long step = 0; step < path.steps(); step++) {
      Direction move = path.move(step);
      if (path.startsLeg(step)) {
        legStart = step;
      }
      if ((step - legStart) % STEPS_BETWEEN_ARROWHEADS == 0) {
        paintArrowhead(canvas, cell, move);
      }
      if (step == legStart && isNumberedAt(centres.size())) {
        paintNumber(canvas, step + 1, cell, move);
      }
      cell = cell.step(move);
    }
    double seconds = Math.min(MOST_SECONDS, SECONDS_PER_STEP * (path.steps() + 1));
    canvas.movingMarker(1.4 * arrowheadRadius(), seconds, centres.corners(path, lane));
  }

  private void paintNumber(Canvas canvas, long number, Position cell, Direction move) {
    String digits = Long.toString(number);
    double height = Math.min(TALLEST_NUMBER, 0.37 * centres.size() / Math.max(2, digits.length()));
    double width = Math.max(0.8, Canvas.CHARACTER_WIDTH * digits.length()) * height;
    double fromArrowhead = move.rowStep() == 0 ? height / 2 : width / 2;
    double offset = laneOffset() + arrowheadRadius() + 2 + fromArrowhead;
    Figures.number(
        canvas,
        digits,
        x(cell, move, offset),
        y(cell, move, offset),
        height,
        Mark.STEP_NUMBER.rgb());
  }

  private void paintArrowhead(Canvas canvas, Position cell, Direction move) {
    double offset = laneOffset();
    Figures.triangle(
        canvas,
        move,
        x(cell, move, offset),
        y(cell, move, offset),
        arrowheadRadius(),
        Mark.FOCUS.rgb());
  }

  private double laneOffset() {
    return lane * centres.size();
  }

  private double arrowheadRadius() {
    return 2 + 0.06 * centres.size();
  }

  // A point on the border that a move crosses, so many pixels to the right of the border's middle.

  private double x(Position from, Direction move, double offset) {
    return centres.x(from)
        + 0.5 * centres.size() * move.colStep()
        + offset * move.clockwise().colStep();
  }

  private double y(Position from, Direction move, double offset) {
    return centres.y(from)
        + 0.5 * centres.size() * move.rowStep()
        + offset * move.clockwise().rowStep();
  }
}
