package solve.stress.process;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A solution that is ready to be started.
 *
 * @param command takes the megabytes of stack to give, or {@link StackLimit#DEFAULT}
 * @param restoreNames puts the name of the user's file in place of that of our copy
 * @param sanitized a slower build that stops at undefined behaviour, and names the line of a crash
 */
public record Executable(
    String fileName,
    IntFunction<ProcessBuilder> command,
    Set<Capability> capabilities,
    UnaryOperator<String> restoreNames,
    CrashClassifier crashes,
    Optional<Executable> sanitized,
    List<Note> notes) {
  public enum Capability {
    /** The command gives more stack than the language does by default. */
    LARGE_STACK,
    /** On SIGQUIT the process prints its stack to standard error. */
    STACK_DUMP
  }

  public Executable withSanitized(Executable slow, UnaryOperator<String> shorten) {
    Executable checked =
        new Executable(
            fileName, slow.command, capabilities, shorten, crashes, Optional.empty(), notes);
    return new Executable(
        fileName, command, capabilities, restoreNames, crashes, Optional.of(checked), notes);
  }

  public Executable withNote(Note note) {
    List<Note> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
    return new Executable(fileName, command, capabilities, restoreNames, crashes, sanitized, all);
  }

  /** A user's own command, of which nothing is known. */
  public static Executable ofCommand(List<String> words) {
    return new Executable(
        words.get(0),
        stack -> Environment.ofUser(words),
        Set.of(),
        output -> output,
        CrashClassifier.forCommand(),
        Optional.empty(),
        List.of());
  }
}
