package solve.practice.language;

import java.util.List;
import java.util.function.IntFunction;
import solve.practice.Note;
import solve.practice.run.Build;

/** What a source file was built into. */
class SourceBuild implements Build {
  private final Bench bench;
  private final IntFunction<ProcessBuilder> command;

  /** {@code command} is given the megabytes of its stack. */
  SourceBuild(Bench bench, IntFunction<ProcessBuilder> command) {
    this.bench = bench;
    this.command = command;
  }

  @Override
  public ProcessBuilder command(int stackMegabytes) {
    return command.apply(stackMegabytes);
  }

  @Override
  public boolean raisesStack() {
    return bench.file().language().hasSmallStack();
  }

  @Override
  public String restoreNames(String output) {
    String name = bench.file().path().getFileName().toString();
    return bench.withoutFolder(output).replace(bench.copy(), name);
  }

  @Override
  public boolean lacks(String name) {
    return bench.draft().hasLost(name) || bench.file().language().judgeDefines(bench, name);
  }

  @Override
  public List<Note> notes() {
    return bench.draft().notes();
  }
}
