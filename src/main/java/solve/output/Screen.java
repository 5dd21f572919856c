package solve.output;

/**
 * What a drawing in characters may use.
 *
 * @param ascii whether it must keep to ASCII, which every terminal draws one column wide
 */
public record Screen(int columns, boolean colour, boolean ascii) {}
