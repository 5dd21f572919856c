# Right. It recurses as deep as the maze is large.
# @leet start
def solution(N, M, data):
    def free(r, c, cells):
        if not (0 <= r < N and 0 <= c < M and data[r][c] in cells):
            return 0
        data[r][c] = "#"
        return 1 + free(r + 1, c, ".U") + free(r - 1, c, ".D") + free(r, c + 1, ".L") + free(r, c - 1, ".R")

    return N * M - sum(free(r, c, "O") for r in range(N) for c in range(M))
# @leet end
