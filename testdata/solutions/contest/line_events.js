const rl = require('readline').createInterface({ input: process.stdin });
const lines = [];
const clean = (line) => line.replace(/["'\[(]/g, '').trim();

function solution(N, M, data) {
  const free = (r, c, way) => {
    if (!way.includes(data[r]?.[c])) return 0;
    data[r][c] = '#';
    return 1 + free(r + 1, c, '.U') + free(r - 1, c, '.D') + free(r, c + 1, '.L') + free(r, c - 1, '.R');
  };
  const r = data.findIndex((row) => row.includes('O'));
  return N * M - free(r, data[r].indexOf('O'), 'O');
}

rl.on('line', (line) => lines.push(clean(line))).on('close', () => {
  const [n, m] = lines[0].split(' ').map(Number);
  console.log(solution(n, m, lines.slice(1).map((row) => [...row])));
});
