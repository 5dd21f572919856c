package solve.stress.grading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import solve.stress.Outcome;
import solve.stress.SolutionTester;
import solve.stress.StressResult;
import solve.support.SolveException;

/**
 * Tests the entries of a class side by side, and hands on their outcomes in the entries' order.
 *
 * @param progress shows a line on the terminal; an empty text clears it
 */
public record ClassRun(SolutionTester tester, int jobs, Consumer<String> progress) {
  private record Numbered(int index, Outcome outcome) {}

  /** Calls {@code writer} and {@code progress} on this thread only. */
  public void run(List<Entry> entries, Consumer<Outcome> writer) {
    ExecutorService workers = Executors.newFixedThreadPool(Math.min(jobs, entries.size()));
    try {
      CompletionService<Numbered> completed = new ExecutorCompletionService<>(workers);
      IntStream.range(0, entries.size())
          .forEach(index -> submit(completed, index, entries.get(index)));
      Map<Integer, Outcome> waiting = new HashMap<>();
      int written = 0;
      for (int done = 0; done < entries.size(); done++) {
        progress.accept(done + " of " + entries.size() + " files done");
        Numbered next = completed.take().get();
        waiting.put(next.index, next.outcome);
        progress.accept("");
        while (waiting.containsKey(written)) {
          writer.accept(waiting.remove(written++));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SolveException("interrupted");
    } catch (ExecutionException e) {
      // Every exception has become an outcome, so this is an Error such as OutOfMemoryError.
      throw (Error) e.getCause();
    } finally {
      workers.shutdownNow();
    }
  }

  /** The service hands the future back when it is done. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private void submit(CompletionService<Numbered> completed, int index, Entry entry) {
    Supplier<StressResult> test = () -> tester.testSource(entry.source().get(), stage -> {});
    completed.submit(
        () ->
            new Numbered(
                index,
                Outcome.of(
                    entry.submission(),
                    entry.file(),
                    () -> Entry.containFaults(entry.file(), test))));
  }
}
