package solve.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.Boards;

/**
 * A kind of text that people keep puzzles in. In a template, GRID is the list, # numbers the
 * puzzle, and CALL, NUMBERS, NAMED and FIELDS give its numbers as that game has them.
 */
enum Medium {
  PYTHON(
      "from typing import List\nWAYS = {'U': (-1, 0), 'D': (1, 0)}\n\ndef SOLVER(num, plate):\n"
          + "    # it's [a] search\n    if plate[0][0] in ('.', 'O'):\n        num -= 1\n    ...\n\n",
      "",
      "[",
      "]",
      List.of("'ROW'", "\"ROW\"", "list(\"ROW\")", "[\"C\"]", "['C']"),
      List.of(
          "print(SOLVER(NUMBERS, GRID))\n",
          "first# = GRID\nassert SOLVER(NUMBERS, first#) is not None\n",
          "def test_#():\n    plate = GRID\n    SOLVER(NUMBERS, plate)\n")),
  JAVA(
      "import java.util.*;\n\npublic class Main {\n  static final int N = 1005;\n"
          + "  static final char[] WAYS = {'U', 'D', 'L', 'R'};\n"
          + "  static int SOLVER(int num, String[] plate) { return plate[0].charAt(0) == 'O' ? 1 : 0; }\n"
          + "  public static void main(String[] args) {\n",
      "  }\n}\n",
      "{",
      "}",
      List.of("\"ROW\"", "{'C'}", "\"ROW\".toCharArray()"),
      List.of(
          "    System.out.println(SOLVER(NUMBERS, new char[][]GRID));\n",
          "    char[][] pattern# = GRID;\n    System.out.println(SOLVER(NUMBERS, pattern#) == 2);\n")),
  CPP(
      "#include <vector>\nusing namespace std;\n/* a search */\nint main() {\n  Solution s;\n",
      "  return 0;\n}\n",
      "{",
      "}",
      List.of("\"ROW\"", "{'C'}"),
      List.of(
          "  vector<string> v# = GRID;\n  cout << s.SOLVER(NUMBERS, v#) << endl;\n",
          "  vector<vector<char>> v#GRID;\n  show(SOLVER(NUMBERS, v#));\n")),
  JAVASCRIPT(
      "'use strict';\nconst SOLVER = (num, plate) => {\n  return ['.', 'O'].includes(plate[0][0]);\n};\n",
      "",
      "[",
      "]",
      List.of("'ROW'", "`ROW`", "[...\"ROW\"]", "['C']"),
      List.of(
          "console.log(SOLVER(NUMBERS, GRID));\n",
          "const board# = GRID;\nconsole.log(SOLVER(NUMBERS, board#));\n")),
  GO(
      "package main\n\nimport \"fmt\"\n\nfunc main() {\n",
      "}\n",
      "{",
      "}",
      List.of("\"ROW\"", "{'C'}", "[]rune(\"ROW\")"),
      List.of(
          "\tfmt.Println(SOLVER(NUMBERS, [][]runeGRID))\n",
          "\tg# := []stringGRID\n\tfmt.Println(SOLVER(NUMBERS, g#))\n")),
  RUST(
      "fn first<'a>(rows: &'a [String]) -> &'a str { &rows[0] }\n#[test]\nfn examples() {\n",
      "}\n",
      "vec![",
      "]",
      List.of("\"ROW\".to_string()", "String::from(\"ROW\")", "vec!['C']"),
      List.of(
          "    assert_eq!(Solution::SOLVER(NUMBERS, GRID), vec![vec![2, 1]]);\n",
          "    let rows#: Vec<String> = GRID;\n    dbg!(SOLVER(NUMBERS, rows#));\n")),
  KOTLIN(
      "fun main() {\n",
      "}\n",
      "arrayOf(",
      ")",
      List.of("\"ROW\"", "charArrayOf('C')"),
      List.of("    println(SOLVER(NUMBERS, GRID))\n")),
  PAGE(
      "## Problem\nEach cell is one of \"O\" or \".\" (see below).\n\n",
      "Constraints: 1 <= num <= 10^6\n",
      "[",
      "]",
      List.of("\"ROW\"", "[\"C\"]"),
      List.of(
          "Example #:\nInput: NAMED, data = GRID\nOutput: [[2,1]]\nExplanation: it's 2 steps.\n",
          "> 示例 #：\n> 输入：`NAMED`\n> `plate = GRID`\n> 输出：`3`\n\n")),
  JSON_LINES(
      "",
      "",
      "[",
      "]",
      List.of("\"ROW\"", "[\"C\"]"),
      List.of("{FIELDS, \"grid\": GRID}\n", "{\"id\": \"case #\", \"data\": GRID, FIELDS}\n")),
  JSON(
      "[\n",
      "  null\n]\n",
      "[",
      "]",
      List.of("\"ROW\"", "[\"C\"]"),
      List.of("  {\n    \"input\": GRID,\n    FIELDS\n  },\n", "  [NUMBERS, GRID],\n")),
  TEST_CASE_BOX("", "", "[", "]", List.of("\"ROW\""), List.of("LINES\nGRID\n")),
  JUDGE(
      "", "", "", "", List.of("ROW", "C"), List.of("HEADER\nGRID\n", "Case #:\nHEADER\nGRID\n\n"));

  /**
   * A text and the puzzles in it.
   *
   * @param grids where each puzzle's grid starts and ends in the text
   */
  record Sample(String text, boolean marble, List<String> puzzles, List<int[]> grids) {}

  private final String prologue;
  private final String epilogue;
  final String open;
  private final String close;

  /** ROW stands for a whole row, and C for each of its cells. */
  private final List<String> rowStyles;

  private final List<String> templates;

  Medium(
      String prologue,
      String epilogue,
      String open,
      String close,
      List<String> rowStyles,
      List<String> templates) {
    this.prologue = prologue;
    this.epilogue = epilogue;
    this.open = open;
    this.close = close;
    this.rowStyles = rowStyles;
    this.templates = templates;
  }

  Sample sample(Random random) {
    return sample(random, 3);
  }

  Sample sample(Random random, int mostPuzzles) {
    boolean marble = random.nextBoolean();
    String solver = marble ? "ballGame" : "solution";
    StringBuilder text = new StringBuilder(prologue.replace("SOLVER", solver));
    List<String> puzzles = new ArrayList<>();
    List<int[]> grids = new ArrayList<>();
    for (int puzzle = 1 + random.nextInt(mostPuzzles); puzzle > 0; puzzle--) {
      int side = random.nextBoolean() ? 2 : 6;
      int cols = 1 + random.nextInt(side);
      List<String> rows =
          Boards.random(random, marble ? "..OWE" : "..OUDLR", 1 + random.nextInt(side), cols);
      int num = 1 + random.nextInt(9);
      String[] around =
          withNumbers(pick(templates, random), marble, num, rows.size(), cols)
              .replace("SOLVER", solver)
              .replace("#", Integer.toString(puzzle))
              .split("GRID", -1);
      int start = text.append(around[0]).length();
      grids.add(new int[] {start, text.append(grid(rows, random)).length()});
      text.append(around[1]);
      puzzles.add(String.join("/", rows) + (marble ? " " + num : ""));
    }
    return new Sample(text + epilogue, marble, puzzles, grids);
  }

  private static String withNumbers(String template, boolean marble, int num, int rows, int cols) {
    return template
        .replace("NUMBERS", marble ? "" + num : rows + ", " + cols)
        .replace("NAMED", marble ? "num = " + num : "N = " + rows + ", M = " + cols)
        .replace("FIELDS", marble ? "\"num\": " + num : "\"N\": " + rows + ", \"M\": " + cols)
        .replace("LINES", marble ? "" + num : rows + "\n" + cols)
        .replace("HEADER", rows + " " + cols + (marble ? " " + num : ""));
  }

  private String grid(List<String> rows, Random random) {
    String style = pick(rowStyles, random);
    String between = this == JUDGE ? "\n" : pick(List.of(",", ", ", ",\n      "), random);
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

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
