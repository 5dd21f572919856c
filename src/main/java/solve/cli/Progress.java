package solve.cli;

import java.util.Timer;
import java.util.TimerTask;
import solve.support.Wording;

/** The line on a terminal that says what a long command is doing, and for how many seconds. */
final class Progress implements AutoCloseable {
  private static final long SECOND = 1000;

  private final Console console;
  private final Timer timer = new Timer(true);

  /** What is being done; empty before the start and after the end. */
  private String stage = "";

  /** How many ticks have come since that stage began. */
  private int ticks;

  /** The length of the line that is on the screen. */
  private int width;

  Progress(Console console) {
    this.console = console;
  }

  /** Starts the clock. */
  Progress ticking() {
    timer.scheduleAtFixedRate(
        new TimerTask() {
          @Override
          public void run() {
            tick();
          }
        },
        SECOND,
        SECOND);
    return this;
  }

  synchronized void show(String newStage) {
    stage = newStage;
    ticks = 0;
    draw(stage);
  }

  /** The first tick of a stage comes after only a part of a second, and is not counted. */
  synchronized void tick() {
    if (++ticks > 1 && !stage.isEmpty()) {
      draw(stage + ", " + (ticks - 1) + " s");
    }
  }

  private void draw(String line) {
    if (console.terminal().err()) {
      console.err("\r" + " ".repeat(width) + "\r" + line);
      width = Wording.width(line);
    }
  }

  @Override
  public void close() {
    timer.cancel();
    show("");
  }
}
