// Wrong: the answers of earlier calls stay in the list.
class Solution {
    static List<int[]> found = new ArrayList<>();

    public int[][] ballGame(int num, String[] plate) {
        int rows = plate.length, cols = plate[0].length();
        for (int col = 1; col < cols - 1; col++) {
            roll(plate, num, 0, col, 1, 0);
            roll(plate, num, rows - 1, col, -1, 0);
        }
        for (int row = 1; row < rows - 1; row++) {
            roll(plate, num, row, 0, 0, 1);
            roll(plate, num, row, cols - 1, 0, -1);
        }
        return found.toArray(new int[0][]);
    }

    void roll(String[] plate, int num, int row, int col, int down, int right) {
        int[] start = {row, col};
        for (boolean on = plate[row].charAt(col) == '.'; on && num-- > 0; ) {
            row += down;
            col += right;
            on = row >= 0 && col >= 0 && row < plate.length && col < plate[0].length();
            int cell = on ? ".OEW".indexOf(plate[row].charAt(col)) : 0;
            if (cell == 1) on = !found.add(start);
            int sign = cell == 2 ? 1 : -1, old = down;
            down = cell > 1 ? sign * right : down;
            right = cell > 1 ? -sign * old : right;
        }
    }
}
