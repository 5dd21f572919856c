#include <vector>

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int time[105][105], clock;

void visit(int r, int c, std::vector<std::vector<char>>& data) {
    time[r][c] = ++clock;
    for (int d = 0; d < 4; d++) {
        unsigned i = r - DR[d], j = c - DC[d];
        if (i < data.size() && j < data[0].size() && !time[i][j] && (data[i][j] == '.' || data[i][j] == "UDLR"[d]))
            visit(i, j, data);
    }
}

int solution(int N, int M, std::vector<std::vector<char>> data) {
    clock = 0;
    for (int r = 0; r < N; r++) for (int c = 0; c < M; c++) time[r][c] = 0;
    for (int r = 0; r < N; r++) for (int c = 0; c < M; c++) if (data[r][c] == 'O') visit(r, c, data);
    return N * M - clock;
}
