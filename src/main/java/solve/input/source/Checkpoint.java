package solve.input.source;

/** A point to come back to. It must not lie before the latest {@link Source#discardConsumed}. */
public record Checkpoint(long offset, long line, long column) {}
