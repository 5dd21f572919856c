package solve.maze;

import java.util.List;
import solve.support.Wording;

/** What becomes of a player on a cell: a way out, or the cause of being trapped. */
public enum MazeOutcome {
  EXIT(0),
  LOOP(1),
  WALL(2),
  ENCLOSED(3);

  public static final List<MazeOutcome> CAUSES = List.of(LOOP, WALL, ENCLOSED);
  private static final MazeOutcome[] BY_CODE = values();

  private final int code;
  private final String label = Wording.label(this);

  MazeOutcome(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }

  public String label() {
    return label;
  }

  static MazeOutcome of(int code) {
    return BY_CODE[code];
  }
}
