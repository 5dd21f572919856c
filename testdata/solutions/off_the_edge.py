# Wrong: it looks below the last row.
def solution(N, M, data):
    print("size", N, M)
    free = [[cell == "O" for cell in row] for row in data]
    moves = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
    for _ in range(N * M):
        for row in range(N):
            for col in range(M):
                ways = [moves[data[row][col]]] if data[row][col] in moves else moves.values()
                for down, right in ways:
                    if free[row + down][col + right]:
                        free[row][col] = True
    return sum(not cell for row in free for cell in row)
