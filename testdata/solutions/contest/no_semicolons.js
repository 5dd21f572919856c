const parse = (text) => text.replace(/[[\]"]|\(/g, '').split(',').map((row) => [...row])
const WAYS = {}
;['U', 'D', 'L', 'R'].forEach((way, d) => { WAYS[way] = [[1, -1, 0, 0][d], [0, 0, 1, -1][d]] })

var solution = function (N, M, data)
{
  const todo = data.flatMap((row, r) => row.includes('O') ? [[r, row.indexOf('O')]] : [])
  for (const [r, c] of todo)
    for (const [way, [dr, dc]] of Object.entries(WAYS))
      if (['.', way].includes(data[r + dr]?.[c + dc])) {
        data[r + dr][c + dc] = '#'
        todo.push([r + dr, c + dc])
      }
  return N * M - todo.length
}

test('the third example', () => {
  expect(solution(3, 3, parse('[".UO","L.R","D.."]'))).toBe(8)
})
