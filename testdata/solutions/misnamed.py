def count_trapped(maze):
    return 0
