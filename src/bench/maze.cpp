// Baseline: queue BFS backwards from the exits. usage: maze < maze
#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::vector<std::string> maze;
  for (std::string row; std::getline(std::cin, row);) maze.push_back(row);
  const int rows = maze.size(), cols = maze[0].size();
  const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
  const char comesBack[] = "DLUR";

  // A free cell is overwritten with 'O', which saves a visited table.
  std::queue<std::pair<int, int>> queue;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (maze[r][c] == 'O') queue.emplace(r, c);
  long long trapped = 1LL * rows * cols;
  for (; !queue.empty(); queue.pop(), trapped--) {
    const auto [row, col] = queue.front();
    for (int way = 0; way < 4; way++) {
      const int r = row + dr[way], c = col + dc[way];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      char& cell = maze[r][c];
      if (cell == '.' || cell == comesBack[way]) {
        cell = 'O';
        queue.emplace(r, c);
      }
    }
  }
  std::printf("%lld\n", trapped);
}
