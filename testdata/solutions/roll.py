# Right. Recursive, with implicit imports, a helper that is missing, and tests that fail or wait.
from my_tools import show

TURN = {"W": lambda down, right: (-right, down), "E": lambda down, right: (right, -down)}


class Pinball:
    def other_problem(self, root: TreeNode) -> None:
        pass

    def ballGame(self, num: int, plate: List[str]) -> List[List[int]]:
        rows, cols = len(plate), len(plate[0])

        def scores(row, col, down, right, left):
            row, col = row + down, col + right
            if left == 0 or row not in range(rows) or col not in range(cols):
                return False
            cell = plate[row][col]
            down, right = TURN[cell](down, right) if cell in TURN else (down, right)
            return cell == "O" or scores(row, col, down, right, left - 1)

        starts = deque()
        for col in range(1, cols - 1):
            starts.extend([(0, col, 1, 0), (rows - 1, col, -1, 0)])
        for row in range(1, rows - 1):
            starts.extend([(row, 0, 0, 1), (row, cols - 1, 0, -1)])
        return [start[:2] for start in starts if plate[start[0]][start[1]] == "." and scores(*start, num)]


Pinball = Pinball()
sys.setrecursionlimit(500)
while True:
    try:
        show(Pinball.ballGame(int(input()), input().split()))
    except Exception:
        pass
