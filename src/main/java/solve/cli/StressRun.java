package solve.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.output.OutputFile;
import solve.output.Printer;
import solve.output.Screen;
import solve.stress.JsonWriter;
import solve.stress.Outcome;
import solve.stress.ReportFolder;
import solve.stress.ReportPrinter;
import solve.stress.ResultWriter;
import solve.stress.SolutionTester;
import solve.stress.StressOptions;
import solve.stress.StressResult;
import solve.stress.grading.ClassRun;
import solve.stress.grading.CsvSheet;
import solve.stress.grading.Entry;
import solve.stress.grading.LinePrinter;
import solve.stress.language.Toolchains;
import solve.support.Wording;

/**
 * One run of {@code stress}. It tests each solution, and hands each outcome to the writers that the
 * options ask for.
 *
 * @param reports the folder of {@code --reports}
 * @param progress shows a line on the terminal; an empty text clears it
 */
record StressRun(
    StressOptions options,
    Toolchains toolchains,
    Optional<String> reports,
    Optional<OutputFile> csv,
    Printer out,
    Screen screen,
    Consumer<String> progress) {
  Outcome.Status testCommand(List<String> words) {
    SolutionTester tester = new SolutionTester(options, toolchains);
    List<String> target = Stream.concat(Stream.of("--"), words.stream()).toList();
    return testAlone(words.get(0), target, () -> tester.testCommand(words, progress));
  }

  Outcome.Status testFile(Entry entry) {
    SolutionTester tester = new SolutionTester(options, toolchains);
    return testAlone(
        entry.file(),
        List.of(entry.file()),
        () -> tester.testSource(entry.source().get(), progress));
  }

  /** The same run with no reports and no sheet. */
  StressRun withoutFiles() {
    return new StressRun(
        options, toolchains, Optional.empty(), Optional.empty(), out, screen, progress);
  }

  /** The only solution gets a full report, and its error is the run's error. */
  private Outcome.Status testAlone(String file, List<String> target, Supplier<StressResult> test) {
    Optional<ReportFolder> folder = reportFolder(List.of(file));
    List<ResultWriter> writers = commonWriters(folder);
    writers.add(new ReportPrinter(options, target, out, screen, folder));
    Outcome outcome = Outcome.of(file, file, test);
    progress.accept("");
    writers.forEach(writer -> writer.write(outcome));
    writers.forEach(ResultWriter::finish);
    if (outcome instanceof Outcome.Untestable untestable) {
      throw untestable.error();
    }
    return outcome.status();
  }

  /** Returns the worst status. */
  Outcome.Status testClass(List<Entry> entries, int jobs) {
    SolutionTester tester = new SolutionTester(options, toolchains);
    List<String> files = entries.stream().map(Entry::file).toList();
    List<ResultWriter> writers = commonWriters(reportFolder(files));
    if (!options.json()) {
      String advice =
          reports
              .map(folder -> "the reports are in " + Wording.escaped(folder))
              .orElse("for a full report: " + options.repeat(options.namedGame(), List.of("FILE")));
      writers.add(0, new LinePrinter(out, files, advice));
    }
    Set<Outcome.Status> statuses = EnumSet.noneOf(Outcome.Status.class);
    new ClassRun(tester, jobs, progress)
        .run(
            entries,
            outcome -> {
              statuses.add(outcome.status());
              writers.forEach(writer -> writer.write(outcome));
              out.flush();
            });
    writers.forEach(ResultWriter::finish);
    return Collections.max(statuses);
  }

  private Optional<ReportFolder> reportFolder(List<String> files) {
    return reports.map(name -> new ReportFolder(name, files, options, screen.ascii()));
  }

  /** The reports come last, since they throw at the end if one of them could not be written. */
  private List<ResultWriter> commonWriters(Optional<ReportFolder> folder) {
    List<ResultWriter> writers = new ArrayList<>();
    if (options.json()) {
      writers.add(new JsonWriter(out, options.sandbox().isPresent()));
    }
    csv.map(CsvSheet::new).ifPresent(writers::add);
    folder.ifPresent(writers::add);
    return writers;
  }
}
