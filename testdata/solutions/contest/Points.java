import java.util.*;

class Solution {
    public record Cell(int r, int c) {}

    public int[][] ballGame(int num, String... plate) {
        List<int[]> found = new ArrayList<>();
        int n = plate.length, m = plate[0].length();
        for (int r = 1; r < n - 1; r++) {
            if (scores(new Cell(r, 0), 0, 1, num, plate)) found.add(new int[] {r, 0});
            if (scores(new Cell(r, m - 1), 0, -1, num, plate)) found.add(new int[] {r, m - 1});
        }
        for (int c = 1; c < m - 1; c++) {
            if (scores(new Cell(0, c), 1, 0, num, plate)) found.add(new int[] {0, c});
            if (scores(new Cell(n - 1, c), -1, 0, num, plate)) found.add(new int[] {n - 1, c});
        }
        return found.toArray(new int[0][]);
    }

    boolean scores(Cell from, int dr, int dc, int num, String[] plate) {
        if (plate[from.r()].charAt(from.c()) != '.') return false;
        for (int r = from.r() + dr, c = from.c() + dc; num-- > 0; r += dr, c += dc) {
            if (r < 0 || c < 0 || r >= plate.length || c >= plate[0].length()) return false;
            int old = dr;
            switch (plate[r].charAt(c)) {
                case 'O' -> { return true; }
                case 'W' -> { dr = -dc; dc = old; }
                case 'E' -> { dr = dc; dc = -old; }
                default -> {}
            }
        }
        return false;
    }
}
