package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;

/** Runs the common commands once, so that the launcher's cache learns which classes they load. */
final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) {
    String plate = "# a plate\nnum = 4, plate = [\"..E.\", \".EOW\", \"..W.\"]\n";
    String maze = "2 3\n.RO\nRL.\n";
    rehearse(plate, "marble", "--list");
    rehearse("...\n.O.\n...\n", "marble", "--num", "4");
    rehearse(plate, "marble", "--show", "--explain", "2,1");
    rehearse(plate, "marble", "--json");
    rehearse(maze, "maze");
    rehearse("count(1, 2, [list(\".O\")])\n", "maze");
    rehearse(maze, "maze", "--show", "--explain", "0,0");
    rehearse(maze, "maze", "--json", "--list");
    rehearse(maze, "maze", "--help");
    rehearse(maze, "maze", "/dev/null");
    rehearse("", "generate", "marble");
    rehearse("", "generate", "maze");
    rehearse(plate, "check", "marble", "-", "/dev/null");
    rehearse(maze, "check", "maze", "-", "/dev/null");
    Main.main(new String[] {"--version"});
  }

  private static void rehearse(String input, String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(
        new Console(
            new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, Terminal.NONE),
        args);
  }
}
