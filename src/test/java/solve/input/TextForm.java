package solve.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.Boards;

/**
 * A way to write puzzles down. In a template, GRID is the grid and § numbers the puzzle; NUMBERS,
 * NAMED, FIELDS, LINES and HEADER spell its numbers. In a row style, ROW is a whole row and C each
 * of its cells.
 */
enum TextForm {
  ROWS("", "\n", "", List.of("ROW", "C"), "HEADER\nGRID\n", "Case §:\nHEADER\nGRID\n\n"),
  CSV("", "\r\n", "", List.of("C", "\"C\""), "HEADER\r\nGRID\r\n", "NAMED\r\nHEADER\r\nGRID\r\n"),
  QUOTED_ROWS("", "\n", "", List.of("> ROW", "- ROW", "\"ROW\""), "HEADER\nGRID\n"),
  TEST_CASE_BOX("[", ",", "]", List.of("\"ROW\""), "LINES\nGRID\n"),
  JSON_LINES(
      "[",
      ", ",
      "]",
      List.of("\"ROW\"", "[\"C\"]"),
      "{FIELDS, \"plate\": GRID}\n",
      "{\"id\": \"case §\", \"data\": GRID, FIELDS, \"expected\": [[2, 1]]}\n"),
  JSON_ARRAY(
      "[",
      ",\n      ",
      "]",
      List.of("\"ROW\"", "[\"C\"]"),
      "  {\n    \"data\": GRID,\n    FIELDS\n  },\n"),
  TUPLES("[", ", ", "]", List.of("['C']"), "(NUMBERS, GRID),\n"),
  YAML("[", ", ", "]", List.of("\"ROW\""), "- id: §\n  YAML\n  data: GRID\n"),
  PYTHON(
      "[",
      ",\n    ",
      "]",
      List.of("'ROW'", "list(\"ROW\")", "[\"C\"]"),
      "print(SOLVER(NUMBERS, GRID) == 10)\n",
      "first§ = GRID\nassert SOLVER(NUMBERS, first§) is not None  # case §\n"),
  JAVA(
      "{",
      ",\n    ",
      "}",
      List.of("\"ROW\"", "{'C'}", "\"ROW\".toCharArray()"),
      "System.out.println(SOLVER(NUMBERS, new char[][]GRID));\n",
      "char[][] pattern§ = GRID;\nSystem.out.println(SOLVER(NUMBERS, pattern§) == 2);\n"),
  CPP(
      "{",
      ", ",
      "}",
      List.of("\"ROW\"", "{'C'}"),
      "vector<string> v§ = GRID;\ncout << s.SOLVER(NUMBERS, v§) << endl;\n",
      "vector<vector<char>> v§GRID;\nshow(SOLVER(NUMBERS, v§));\n"),
  GO(
      "{",
      ", ",
      "}",
      List.of("\"ROW\"", "{'C'}", "[]rune(\"ROW\")"),
      "fmt.Println(SOLVER(NUMBERS, [][]runeGRID))\n",
      "g§ := []stringGRID\nfmt.Println(SOLVER(NUMBERS, g§))\n"),
  RUST(
      "vec![",
      ", ",
      "]",
      List.of("\"ROW\".to_string()", "String::from(\"ROW\")", "vec!['C']"),
      "assert_eq!(Solution::SOLVER(NUMBERS, GRID), vec![vec![2, 1]]);\n",
      "let rows§: Vec<String> = GRID;\ndbg!(SOLVER(NUMBERS, &rows§));\n"),
  KOTLIN("arrayOf(", ", ", ")", List.of("\"ROW\""), "println(SOLVER(NUMBERS, GRID))\n"),
  ASSIGNMENTS("[", ",", "]", List.of("\"ROW\""), "NAMED, data = GRID\n", "data = GRID; NAMED\n"),
  PAGE(
      "[",
      ",",
      "]",
      List.of("\"ROW\"", "[\"C\"]"),
      "Example §:\nInput: NAMED, data = GRID\nOutput: [[2,1]]\nExplanation: f(x) = 2.\n",
      "**示例 §：**\n> 输入\b：\n>`NAMED`\n>`plate = GRID`\n>\n> 输出：`3`\n\n",
      "// 输入：NAMED, data = GRID 输出：3\nint f§(int x) { return x; }\n");

  /**
   * A text and the puzzles in it.
   *
   * @param grids where each puzzle's grid starts and ends in the text
   */
  record Sample(String game, String text, List<String> puzzles, List<int[]> grids) {}

  private final String open;
  private final String between;
  private final String close;
  private final List<String> rowStyles;
  private final List<String> templates;

  TextForm(String open, String between, String close, List<String> rowStyles, String... templates) {
    this.open = open;
    this.between = between;
    this.close = close;
    this.rowStyles = rowStyles;
    this.templates = List.of(templates);
  }

  boolean isList() {
    return !open.isEmpty();
  }

  /** One to three puzzles, with sides of up to {@code side} cells. */
  Sample sample(Random random, int side) {
    boolean marble = random.nextBoolean();
    boolean array = this == JSON_ARRAY || this == TUPLES;
    StringBuilder text = new StringBuilder(array ? "[\n" : "");
    List<String> puzzles = new ArrayList<>();
    List<int[]> grids = new ArrayList<>();
    String template = templates.get(random.nextInt(templates.size()));
    for (int puzzle = 1 + random.nextInt(3); puzzle > 0; puzzle--) {
      int cols = 1 + random.nextInt(side);
      List<String> rows =
          Boards.random(random, marble ? "..OWE" : "..OUDLR", 1 + random.nextInt(6), cols);
      int num = 7 + random.nextInt(9);
      String[] around =
          withNumbers(template, marble, num, rows.size(), cols)
              .replace("SOLVER", marble ? "ballGame" : "solution")
              .replace("§", Integer.toString(puzzle))
              .split("GRID", -1);
      int start = text.append(around[0]).length();
      grids.add(new int[] {start, text.append(grid(rows, random)).length()});
      text.append(around[1]);
      puzzles.add(String.join("/", rows) + (marble ? " " + num : ""));
    }
    return new Sample(marble ? "marble" : "maze", text + (array ? "]\n" : ""), puzzles, grids);
  }

  private static String withNumbers(String template, boolean marble, int num, int rows, int cols) {
    return template
        .replace("NUMBERS", marble ? "" + num : rows + ", " + cols)
        .replace("NAMED", marble ? "num = " + num : "N = " + rows + ", M = " + cols)
        .replace("FIELDS", marble ? "\"num\": " + num : "\"N\": " + rows + ", \"M\": " + cols)
        .replace("YAML", marble ? "num: " + num : "rows: " + rows + "\n  cols: " + cols)
        .replace("LINES", marble ? "" + num : rows + "\n" + cols)
        .replace("HEADER", rows + " " + cols + (marble ? " " + num : ""));
  }

  private String grid(List<String> rows, Random random) {
    String style = rowStyles.get(random.nextInt(rowStyles.size()));
    return rows.stream()
        .map(row -> style.contains("ROW") ? style.replace("ROW", row) : cells(row, style))
        .collect(Collectors.joining(between, open, close));
  }

  /** Repeats the C of a style, with the quotes around it, for each cell. */
  private static String cells(String row, String style) {
    Matcher cell = Pattern.compile("['\"]?C['\"]?").matcher(style);
    return cell.replaceFirst(
        match ->
            row.chars()
                .mapToObj(c -> match.group().replace('C', (char) c))
                .collect(Collectors.joining(", ")));
  }
}
