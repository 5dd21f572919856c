// Wrong: right, but it never ends on a maze of over 100 cells.
function solution(N, M, data) {
  while (N * M > 100);
  const todo = [data.flat().indexOf('O')];
  for (const cell of todo) {
    for (const [down, right, way] of [[1, 0, 'U'], [-1, 0, 'D'], [0, 1, 'L'], [0, -1, 'R']]) {
      const row = Math.floor(cell / M) + down, col = (cell % M) + right;
      if (['.', way].includes(data[row]?.[col])) todo.push(row * M + col), (data[row][col] = '*');
    }
  }
  return N * M - todo.length;
}
