package solve.grid;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.Oracle;

@Tag("slow")
class GridTest {
  private static final Alphabet FOUR = new Alphabet("four", "board", ".OAB");
  private static final Alphabet EIGHT = new Alphabet("eight", "board", ".OABCFGH");

  private static Alphabet alphabet(String symbols) {
    return symbols.length() == 4 ? FOUR : EIGHT;
  }

  @ParameterizedTest
  @ValueSource(strings = {".OAB", ".OABCFGH"})
  void everyWayToFillAGridGivesTheSameCells(String symbols) {
    Random random = new Random(1);
    Alphabet alphabet = alphabet(symbols);
    for (int cols : Boards.WIDTHS) {
      List<String> rows = Boards.random(random, symbols, 1 + random.nextInt(40), cols);
      GridBuilder builder = new GridBuilder(alphabet, cols);
      Grid bySpacedRows = new Grid(alphabet, rows.size(), cols);
      Grid byWholeRows = new Grid(alphabet, rows.size(), cols);
      for (int index = 0; index < rows.size(); index++) {
        Row row = new Row(alphabet);
        assertThat(row.append(padded(rows.get(index).toLowerCase(Locale.ROOT) + "!"), 0, cols + 1))
            .isEqualTo(cols);
        builder.add(row);
        bySpacedRows.set(index, spaced(rows.get(index), alphabet));
        assertThat(row.set(padded("!" + rows.get(index)), 0, cols)).isFalse();
        assertThat(row.set(padded("!" + rows.get(index) + "O"), 1, cols)).isTrue();
        byWholeRows.set(index, row);
      }
      for (Grid grid : List.of(builder.build(), bySpacedRows, byWholeRows)) {
        assertThat(Boards.rows(grid)).isEqualTo(rows);
      }
    }
  }

  private static byte[] padded(String text) {
    return Arrays.copyOf(text.getBytes(US_ASCII), text.length() + Row.SLACK);
  }

  /** The short cut starts after the second cell, and must stop where the spacing changes. */
  private static Row spaced(String cells, Alphabet alphabet) {
    Row row = new Row(alphabet);
    cells.chars().limit(2).forEach(c -> row.append(alphabet.code(c)));
    String text = String.join(", ", cells.split("")) + ",,O, O";
    if (cells.length() > 2) {
      assertThat(row.appendSpaced(padded(text), 4, text.length(), 3))
          .isEqualTo(3 * cells.length() - 2);
    }
    return row;
  }

  @Test
  void cellSetsAndGoalsAgreeWithAPlainWalk() {
    Random random = new Random(2);
    for (int cols : Boards.WIDTHS) {
      List<String> rows = Boards.random(random, ".OABCFGH", 1 + random.nextInt(9), cols);
      Grid grid = Boards.grid(EIGHT, rows);
      List<Position> goals =
          Oracle.cells(rows).stream().filter(cell -> Oracle.at(rows, cell) == 'O').toList();
      assertThat(CellSet.all(grid)).containsExactlyElementsOf(Oracle.cells(rows));
      assertThat(CellSet.all(grid).size()).isEqualTo(grid.cells());
      assertThat(new GoalCursor(grid).stream()).containsExactlyInAnyOrderElementsOf(goals);
      assertThat(grid.countGoals()).isEqualTo(goals.size());
    }
  }

  @Test
  void goalsNearTheEdgeAreAllVisited() {
    List<String> rows = Collections.nCopies(21, "O".repeat(150));
    Set<Position> visited =
        new GoalCursor(Boards.grid(FOUR, rows), 8).stream().collect(Collectors.toSet());
    assertThat(Oracle.cells(rows))
        .filteredOn(cell -> !visited.contains(cell))
        .isNotEmpty()
        .allMatch(
            cell -> cell.row() >= 8 && cell.row() < 13 && cell.col() >= 8 && cell.col() < 142);
  }

  @Test
  void anAlphabetHasOnlyCodesThatAGridCanHold() {
    Alphabet two = new Alphabet("two", "board", ".O");
    assertThat(Boards.rows(Boards.grid(two, List.of("O.", ".O")))).containsExactly("O.", ".O");
    assertThatThrownBy(() -> new Alphabet("nine", "board", ".OABCFGHI"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void packedMovesReadBackAsFromAPlainArray() {
    Random random = new Random(1);
    int[] plain = new int[100];
    TwoBitArray packed = new TwoBitArray(plain.length);
    for (int write = 0; write < 1000; write++) {
      int index = random.nextInt(plain.length);
      plain[index] = random.nextInt(4);
      packed.set(index, plain[index]);
    }
    int[] read = new int[plain.length];
    Arrays.setAll(read, packed::get);
    assertThat(read).isEqualTo(plain);
  }

  @Test
  void aPathMayHaveMoreMovesThanAnIntCounts() {
    TwoBitArray moves = new TwoBitArray(0);
    long late = (1L << 31) + 21;
    moves.set(late, 3);
    assertThat(List.of(moves.get(late), moves.get(late - 1), moves.get(21)))
        .containsExactly(3, 0, 0);
  }

  @Test
  void aTrailIsToldLegByLeg() {
    Trail trail = new Trail(new Position(5, 5));
    "1122330011223".chars().forEach(code -> trail.add(Direction.of(code)));
    assertThat(trail.inWords())
        .isEqualTo(
            "right 2, down 2, left 2, up 2, right 2, down 2, then 1 more turn (see --explain 5,5 --list)");
    assertThat(trail.reversed().end()).isEqualTo(trail.start());
  }
}
