package solve.output.picture;

import java.util.List;
import java.util.Optional;

/** A board alone, with no paths and no trapped cells. */
final class UnsolvedScene extends Scene {
  private final Scene solved;

  UnsolvedScene(Scene solved, List<Mark> glyphs) {
    super(solved.grid, glyphs, Optional.empty());
    this.solved = solved;
  }

  @Override
  String subject() {
    return solved.subject();
  }

  @Override
  String answer() {
    return "";
  }

  /**
   * Drops the overview's wording, such as "hole that a marble scores in": it gives the answer away.
   */
  @Override
  List<LegendEntry> keys() {
    return solved.keys().stream().map(key -> new LegendEntry(key.mark(), key.meaning())).toList();
  }
}
