// Wrong: it never checks the right edge.
#include <queue>
#include <vector>
using namespace std;
int solution(int N, int M, vector<vector<char>> data) {
    queue<pair<int, int>> todo;
    for (int cell = 0; cell < N * M; cell++)
        if (data[cell / M][cell % M] == 'O') todo.push({cell / M, cell % M});
    int trapped = N * M, down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
    for (; !todo.empty(); todo.pop(), trapped--) {
        for (int way = 0; way < 4; way++) {
            int row = todo.front().first + down[way], col = todo.front().second + right[way];
            if (row < 0 || row >= N || col < 0) continue;
            char cell = data[row][col];
            if (cell == '.' || cell == "UDLR"[way]) data[row][col] = '*', todo.push({row, col});
        }
    }
    return trapped;
}
