# Right. A whole program that recurses.
def free(row, col):
    maze[row][col] = "*"
    sides = [(row + 1, col, "U"), (row - 1, col, "D"), (row, col + 1, "L"), (row, col - 1, "R")]
    count = 1
    for r, c, way in sides:
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] in (".", way):
            count += free(r, c)
    return count


if __name__ == "__main__":
    rows, cols = map(int, input().split())
    maze = [list(input()) for _ in range(rows)]
    print(rows * cols - free(*divmod(sum(maze, []).index("O"), cols)))
