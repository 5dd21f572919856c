package solve.cli;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Size;

/** Turns the text of options into values. They are classes, as a lambda would slow start-up. */
final class Converters {
  private Converters() {}

  private static TypeConversionException notA(String text, String wanted) {
    return new TypeConversionException("'" + text + "' is not " + wanted);
  }

  private static long number(String text, long least, long most, String whole, String wanted) {
    try {
      long value = Long.parseLong(text.strip());
      if (value >= least && value <= most) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw notA(whole, wanted);
    }
    throw notA(whole, wanted);
  }

  private static long number(String text, long least, long most) {
    return number(text, least, most, text, "a whole number from " + least + " to " + most);
  }

  static final class Num implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return number(text, 0, Long.MAX_VALUE);
    }
  }

  static final class Positive implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return number(text, 1, Long.MAX_VALUE);
    }
  }

  static final class PositiveInt implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) number(text, 1, Integer.MAX_VALUE);
    }
  }

  /** ROW,COL, or in brackets as answers have it. */
  static final class Cell implements ITypeConverter<Position> {
    @Override
    public Position convert(String text) {
      String wanted = "a cell as ROW,COL, counted from 0";
      String[] parts = withoutBrackets(text.strip()).split(",", 2);
      return new Position(
          (int) number(parts[0], 0, Integer.MAX_VALUE, text, wanted),
          (int) number(parts.length == 2 ? parts[1] : "", 0, Integer.MAX_VALUE, text, wanted));
    }

    private static String withoutBrackets(String text) {
      boolean square = text.startsWith("[") && text.endsWith("]");
      boolean round = text.startsWith("(") && text.endsWith(")");
      return square || round ? text.substring(1, text.length() - 1) : text;
    }
  }

  static final class BoardSize implements ITypeConverter<Size> {
    @Override
    public Size convert(String text) {
      String wanted =
          "ROWSxCOLS, from 1x1 to the limit of "
              + Grid.MAX_SIDE
              + " a side and "
              + Grid.MAX_CELLS
              + " cells";
      String[] parts = text.split("[xX×]", 2);
      long rows = number(parts[0], 1, Grid.MAX_SIDE, text, wanted);
      long widest = Math.min(Grid.MAX_SIDE, Grid.MAX_CELLS / rows);
      return new Size(
          (int) rows, (int) number(parts.length == 2 ? parts[1] : "", 1, widest, text, wanted));
    }
  }

  static final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      long millis =
          text.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")
              ? Math.round(1000 * Double.parseDouble(text))
              : 0;
      if (millis == 0) {
        throw notA(text, "seconds from 0.001 up, such as 10 or 0.5");
      }
      return Duration.ofMillis(millis);
    }
  }
}
