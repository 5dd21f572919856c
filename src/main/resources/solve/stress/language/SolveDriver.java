import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Calls the judge's method of a solution for each puzzle. It keeps to Java 8, since the user's
 * compiler builds it. Its arguments are the megabytes of stack (0 for the default), the class, the
 * method's name, its result ("points" or "count") and the name of the solution's file.
 */
final class SolveDriver {
  private static final int MOST_FRAMES = 12;

  private SolveDriver() {}

  public static void main(String[] args) {
    new Thread(
            null,
            () -> run(args[1], args[2], args[3].equals("points"), args[4]),
            "main",
            Long.parseLong(args[0]) << 20)
        .start();
  }

  private static void run(String owner, String name, boolean points, String file) {
    try (BufferedReader puzzles = Files.newBufferedReader(Paths.get("../solve.puzzles"));
        PrintWriter answers =
            new PrintWriter(new java.io.FileOutputStream("../solve.answers", true), true)) {
      String header = puzzles.readLine();
      Method method = find(Class.forName(owner), name, header.split(" ", -1).length);
      checkTypes(method, points);
      answers.println("ready");
      for (; header != null; header = puzzles.readLine()) {
        Object[] arguments = arguments(method, header.split(" ", -1), puzzles);
        long start = System.nanoTime();
        Object answer = method.invoke(receiver(method), arguments);
        answers.println((System.nanoTime() - start) / 1000 + " " + plain(answer));
      }
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      fail(e.getCause(), file);
    } catch (IOException | ReflectiveOperationException | RuntimeException e) {
      System.err.println(
          "\nthe judge's call cannot be made: "
              + (e instanceof NoSuchMethodException ? e.getMessage() : e));
      System.exit(1);
    }
    System.exit(0);
  }

  private static void checkTypes(Method method, boolean points) throws NoSuchMethodException {
    Class<?> result = method.getReturnType();
    if (points
        ? result != int[][].class
            || method.getParameterTypes()[1] != String[].class
            || Modifier.isPrivate(method.getModifiers())
        : !result.getSimpleName().matches("(?i)int|integer|long|short")) {
      throw new NoSuchMethodException(
          points
              ? "it must be public int[][] ballGame(int, String[])"
              : "it must return an integer");
    }
  }

  /** Prints the frames that are the solution's own. */
  private static void fail(Throwable error, String file) {
    System.out.flush();
    System.err.println();
    System.err.println(error);
    Arrays.stream(error.getStackTrace())
        .filter(frame -> file.equals(frame.getFileName()))
        .limit(MOST_FRAMES)
        .forEach(frame -> System.err.println("    at " + frame));
    System.exit(1);
  }

  /** Of several overloads, the one most like the judge's. */
  private static Method find(Class<?> owner, String name, int parameters)
      throws NoSuchMethodException {
    Method best =
        Arrays.stream(owner.getDeclaredMethods())
            .filter(
                method -> method.getName().equals(name) && method.getParameterCount() == parameters)
            .max(Comparator.comparing(SolveDriver::rank))
            .orElseThrow(() -> new NoSuchMethodException("it needs " + parameters + " parameters"));
    best.setAccessible(true);
    return best;
  }

  private static int rank(Method method) {
    Class<?> last = method.getParameterTypes()[method.getParameterCount() - 1];
    boolean grid = last.isArray() || Iterable.class.isAssignableFrom(last);
    return (grid ? 2 : 0) + (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
  }

  private static Object receiver(Method method) throws ReflectiveOperationException {
    return Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
  }

  /** An inner class needs an object of the class around it. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  private static Object[] arguments(Method method, String[] header, BufferedReader puzzles)
      throws IOException {
    Object[] arguments = new Object[header.length];
    for (int i = 1; i < header.length; i++) {
      arguments[i - 1] = Integer.valueOf(header[i]);
    }
    List<String> rows = new ArrayList<>();
    while (rows.size() < Integer.parseInt(header[0])) {
      rows.add(puzzles.readLine());
    }
    arguments[header.length - 1] =
        convert(rows, method.getGenericParameterTypes()[header.length - 1]);
    return arguments;
  }

  /** The rows, or the cells of a row, as an array or a list of whatever the method takes. */
  private static Object convert(List<String> parts, Type type) {
    if (type instanceof ParameterizedType) {
      List<Object> list = new ArrayList<>();
      parts.forEach(
          part -> list.add(convert(part, ((ParameterizedType) type).getActualTypeArguments()[0])));
      return list;
    }
    Class<?> element = ((Class<?>) type).getComponentType();
    Object array = Array.newInstance(element, parts.size());
    for (int i = 0; i < parts.size(); i++) {
      Array.set(array, i, convert(parts.get(i), element));
    }
    return array;
  }

  private static Object convert(String text, Type type) {
    if (type == char.class || type == Character.class) {
      return text.charAt(0);
    }
    if (type == char[].class) {
      return text.toCharArray();
    }
    return type == String.class ? text : convert(Arrays.asList(text.split("")), type);
  }

  private static String plain(Object answer) {
    return answer instanceof int[][]
        ? Arrays.deepToString((int[][]) answer)
        : String.valueOf(answer);
  }
}
