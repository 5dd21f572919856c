import java.awt.*;
import java.io.*;
import java.util.ArrayDeque;
import java.util.Scanner;

final class Reader {
    final Scanner words = new Scanner(new BufferedInputStream(System.in));

    public static void main(String[] args) {
        System.out.println("the reader's own check: " + new Reader().words.next());
    }
}

public class Template implements Runnable {
    public static void main(String[] args) {
        new Thread(null, new Template(), "", 1 << 26).start();
    }

    public void run() {
        Scanner in = new Reader().words;
        int n = in.nextInt(), m = in.nextInt(), left = n * m;
        char[][] g = new char[n][];
        ArrayDeque<Point> todo = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            String row = in.next();
            g[r] = row.toCharArray();
            if (row.contains("O")) todo.add(new Point(r, row.indexOf('O')));
        }
        for (; !todo.isEmpty(); left--) {
            Point p = todo.poll();
            for (int d = 0; d < 4; d++) {
                int r = p.x + new int[] {1, -1, 0, 0}[d], c = p.y + new int[] {0, 0, 1, -1}[d];
                if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] != '.' && g[r][c] != "UDLR".charAt(d)) continue;
                g[r][c] = '#';
                todo.add(new Point(r, c));
            }
        }
        System.out.println(left);
    }
}
