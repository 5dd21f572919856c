// Right. Recursive, in a package, with a test library and a main that cannot compile.
package course.week3;

import java.util.*;
import org.junit.jupiter.api.Test;

public final class ConveyorMaze {
    private int free(List<String> data, Set<List<Integer>> seen, int row, int col, char way) {
        if (row < 0 || col < 0 || row >= data.size() || col >= data.get(0).length()) return 0;
        char cell = data.get(row).charAt(col);
        if ((cell != '.' && cell != way) || !seen.add(List.of(row, col))) return 0;
        System.out.print('{');
        return 1 + free(data, seen, row + 1, col, 'U') + free(data, seen, row - 1, col, 'D')
                + free(data, seen, row, col + 1, 'L') + free(data, seen, row, col - 1, 'R');
    }

    long solution(int n, int m, List<String> data) {
        int exit = String.join("", data).indexOf('O');
        return n * m - free(data, new HashSet<>(), exit / m, exit % m, 'O');
    }

    @Test
    void example() {
        assertEquals(0, solution(1, 1, List.of("O")));
    }

    public static void main(String[] args) {
        Printer.show("}", new ConveyorMaze().solution(1, 1, List.of("O")));
    }
}
