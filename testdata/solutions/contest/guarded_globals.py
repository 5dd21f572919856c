import unittest

try:
    from icecream import ic
except ImportError:
    ic = print


def solution(N, M, data):
    todo = [(r, c) for r in range(N) for c in range(M) if data[r][c] == "O"]
    seen = set(todo)
    for r, c in todo:
        for way, (dr, dc) in WAYS.items():
            i, j = r - dr, c - dc
            if 0 <= i < N and 0 <= j < M and (i, j) not in seen and data[i][j] in "." + way:
                seen.add((i, j))
                todo.append((i, j))
    return N * M - len(seen)


class Examples(unittest.TestCase):
    def test_small(self):
        self.assertEqual(solution(1, 2, ["OR"]), 1)


WAYS = dict(U=(-1, 0), D=(1, 0), L=(0, -1), R=(0, 1))
unittest.main()
