package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Runs the common commands once, so that the launcher's cache learns which classes they load. */
final class CdsTrainingRun {
  private static final List<String> VIEWS =
      List.of("-H", "--list", "--show --explain 0,1", "--json --list", "--help", "/dev/null");

  private CdsTrainingRun() {}

  /** Takes the name of a PNG file to write, which the caller deletes. */
  public static void main(String[] args) {
    for (String game : new Games()) {
      String rows = run("", "generate " + game);
      String list = run(rows, "convert " + game + " --format literal");
      for (String view : VIEWS) {
        run(rows, game + " " + view);
      }
      run(list, game);
      run("# A title\nnum = 4\n" + rows, game);
      run("num,4\n|   | 0 | 1 |\n|---|---|---|\n| 0 | . | O |\n", game);
      String literal = list.substring(list.indexOf('['));
      run("{\"num\": 4, \"grid\": " + literal + "}", game);
      run("Input: num = 4, rows = " + literal + "Output: 8\n", game);
      run(rows, "check " + game + " - /dev/null");
      // A board with a side of over 200 cells is drawn by other classes.
      for (String board : List.of(rows, run("", "generate " + game + " --size 3x201"))) {
        run(board, new String[] {game, "--image", args[0]});
      }
    }
    Main.main(new String[] {"--version"});
  }

  private static String run(String input, String command) {
    return run(input, command.split(" ", -1));
  }

  private static String run(String input, String[] args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    Main.run(new Console(in, out, OutputStream.nullOutputStream(), Terminal.NONE), args);
    return out.toString(UTF_8);
  }
}
