package solve.input.source;

/** A position for {@link Source#reset}. It is valid until {@link Source#discardConsumed}. */
public record Checkpoint(long offset, long line, long column) {}
