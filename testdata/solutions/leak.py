# Right, but it keeps 30 MB from each call.
KEPT = []


def solution(N, M, data):
    KEPT.append(b"a" * 30_000_000)
    todo = [(r, c) for r in range(N) for c in range(M) if data[r][c] == "O"]
    for r, c in todo:
        for i, j, way in (r + 1, c, "U"), (r - 1, c, "D"), (r, c + 1, "L"), (r, c - 1, "R"):
            if 0 <= i < N and 0 <= j < M and data[i][j] in "." + way:
                data[i][j] = "O"
                todo.append((i, j))
    return N * M - len(todo)
