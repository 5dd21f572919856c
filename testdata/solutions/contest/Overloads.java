import java.util.stream.IntStream;

public class Main {
    static int solution(int r, int c, char way) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) return 0;
        if (grid[r][c] != way && (grid[r][c] != '.' || way == 'O')) return 0;
        grid[r][c] = '#';
        return 1 + solution(r + 1, c, 'U') + solution(r - 1, c, 'D') + solution(r, c + 1, 'L') + solution(r, c - 1, 'R');
    }

    static char[][] grid;

    static int solution(int N, int M, char[][] data) {
        grid = data;
        return N * M - IntStream.range(0, N * M).map(at -> solution(at / M, at % M, 'O')).sum();
    }

    public static void main(String[] args) {
        System.out.println(solution(1, 2, new char[][] {{'O', 'R'}}) == 1);
    }
}
