public class Main {
    public static int solution(int N, int M, char[][] data) {
        return trapped;
    }
}
