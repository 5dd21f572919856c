from time import perf_counter as now
def solution(N, M, data):
    free = {(r, c) for r in range(N) for c in range(M) if data[r][c] == "O"}
    for r, c in free.copy():
        for way, dr, dc in WAYS:
            if 0 <= r - dr < N and 0 <= c - dc < M and data[r - dr][c - dc] in "." + way:
                free.add((r - dr, c - dc))
    return N * M - len(free)
WAYS = ("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1)
start = now(); cases = [(3, 3, [".UO", "L.R", "D.."], 8), (1, 3, ["O.."], 0)]
for *puzzle, want in cases: assert solution(*puzzle) == want
print(f"took {now() - start:.3f}")
