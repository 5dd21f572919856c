class Solution:
    def ballGame(self, num: int, plate: List[str]) -> List[List[int]]:
        n, m = len(plate), len(plate[0])

        def roll(r: int, c: int, way: tuple[int, int]) -> bool | None:
            dr, dc = way
            for _ in range(num):
                r, c = r + dr, c + dc
                if not (0 <= r < n and 0 <= c < m):
                    return None
                if plate[r][c] == "O":
                    return True
                dr, dc = {"W": (-dc, dr), "E": (dc, -dr), ".": (dr, dc)}[plate[r][c]]

        starts = [(r, c, (0, d)) for r in range(1, n - 1) for c, d in ((0, 1), (m - 1, -1))]
        starts += [(r, c, (d, 0)) for c in range(1, m - 1) for r, d in ((0, 1), (n - 1, -1))]
        return [[r, c] for r, c, way in starts if plate[r][c] == "." and roll(r, c, way)]
