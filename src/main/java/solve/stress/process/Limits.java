package solve.stress.process;

import java.time.Duration;

/**
 * What a solution may use.
 *
 * @param time wall-clock time for each puzzle
 * @param megabytes resident memory, over all its processes
 * @param timeToLoad how long the top level of a function's file may run
 */
public record Limits(Duration time, int megabytes, Duration timeToLoad) {
  public static final int DEFAULT_MEGABYTES = 1024;

  public Limits(Duration time, int megabytes) {
    this(time, megabytes, Duration.ofSeconds(20));
  }
}
