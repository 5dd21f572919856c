def solution(N, M, data):
    return (N * M
