import io, os, sys
from sys import stdin as source

sys.setrecursionlimit(1 << 20)
lines = io.BytesIO(os.read(source.fileno(), os.fstat(0).st_size))
I = lambda: lines.readline().decode().strip()
write = sys.stdout.write


def free(grid: list, r: int, c: int) -> int:
    grid[r][c] = "#"
    near = (r + 1, c, "U"), (r - 1, c, "D"), (r, c + 1, "L"), (r, c - 1, "R")
    return 1 + sum(free(grid, i, j) for i, j, way in near if 0 <= i < n and 0 <= j < m and grid[i][j] in "." + way)


n, m = map(int, I().split())
grid = [list(I()) for _ in range(n)]
write(str(n * m - sum(free(grid, r, c) for r in range(n) for c in range(m) if grid[r][c] == "O")))
exit(0)
