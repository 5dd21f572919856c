package solve.cli;

/** A command of {@code solve}, such as {@code maze} or {@code check}. */
interface Subcommand {
  /** Does the command's work, once picocli has filled in its options. Returns the exit code. */
  int run();
}
