// Wrong: no cell is ever marked.
var solution = function (N, M, data) {
  const inside = (row, col) => row >= 0 && col >= 0 && row < N && col < M;
  const free = (row, col) => (inside(row, col) ? 1 + free(row + 1, col) + free(row - 1, col) : 0);
  return N * M - free(0, 0);
};
