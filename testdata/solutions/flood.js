// Right. Recursive, a method of an exported class, with prints and a test that exits.
import { strictEqual } from 'assert';

describe('a test that comes first', () => {});

export default class Solution {
  solution(N, M, data) {
    const free = (row, col, way) => {
      if (data[row]?.[col] !== '.' && data[row]?.[col] !== way) return 0;
      data[row][col] = '*';
      return 1 + free(row + 1, col, 'U') + free(row - 1, col, 'D') + free(row, col + 1, 'L') + free(row, col - 1, 'R');
    };
    const exit = data.flat().indexOf('O');
    console.log(`exit at ${exit}`);
    return N * M - free(Math.floor(exit / M), exit % M, 'O');
  }
}

if (new Solution().solution(1, 1, [['O']]) === 0) process.exit(3);
strictEqual(new Solution().solution(1, 1, [['O']]), 2);
