// Baseline: forward simulation from every launch point. usage: marble NUM < plate
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

int main(int, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const long long num = std::atoll(argv[1]);
  std::vector<std::string> plate;
  for (std::string row; std::getline(std::cin, row);) plate.push_back(row);
  const int rows = plate.size(), cols = plate[0].size();
  const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

  std::string answer;
  auto launch = [&](int row, int col, int heading) {
    if (plate[row][col] != '.') return;
    int r = row, c = col;
    for (long long step = 0; step < num; step++) {
      r += dr[heading];
      c += dc[heading];
      if (r < 0 || r >= rows || c < 0 || c >= cols) return;
      const char cell = plate[r][c];
      if (cell == 'O') {
        answer += (answer.empty() ? "[" : ",[") + std::to_string(row) + "," + std::to_string(col) + "]";
        return;
      }
      if (cell == 'W') heading = (heading + 3) & 3;
      if (cell == 'E') heading = (heading + 1) & 3;
    }
  };
  if (rows > 1 && cols > 1) {
    for (int col = 1; col < cols - 1; col++) launch(0, col, 2);
    for (int row = 1; row < rows - 1; row++) {
      launch(row, 0, 1);
      launch(row, cols - 1, 3);
    }
    for (int col = 1; col < cols - 1; col++) launch(rows - 1, col, 0);
  }
  std::printf("[%s]\n", answer.c_str());
}
