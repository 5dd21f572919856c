"""A right maze solution in the judge's form, for the benchmark of stress."""

from collections import deque

# The step from a free cell to a neighbour, and the conveyor that leads back from there.
NEIGHBOURS = ((-1, 0, "D"), (1, 0, "U"), (0, -1, "R"), (0, 1, "L"))


def solution(N, M, data):
    free = {(row, col) for row in range(N) for col in range(M) if data[row][col] == "O"}
    queue = deque(free)
    while queue:
        row, col = queue.popleft()
        for down, right, back in NEIGHBOURS:
            r, c = row + down, col + right
            if 0 <= r < N and 0 <= c < M and (r, c) not in free and data[r][c] in (".", back):
                free.add((r, c))
                queue.append((r, c))
    return N * M - len(free)
