package solve.cli;

/** One of the program's commands. */
interface Command {
  Usage usage();

  /** Does the work and returns the exit code. */
  int run(Arguments arguments, Console console);
}
