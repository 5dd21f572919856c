package main

import . "fmt"

func main() {
	var n, m int
	Scan(&n, &m)
	g := make([][]byte, n)
	for r := range g {
		Scan(&g[r])
	}
	var free func(int, int, byte) int
	free = func(r, c int, way byte) int {
		if r < 0 || c < 0 || r >= n || c >= m || g[r][c] != way && (g[r][c] != '.' || way == 'O') {
			return 0
		}
		g[r][c] = '#'
		return 1 + free(r+1, c, 'U') + free(r-1, c, 'D') + free(r, c+1, 'L') + free(r, c-1, 'R')
	}
	left := n * m
	for at := 0; at < n*m; at++ {
		left -= free(at/m, at%m, 'O')
	}
	Println(left)
}
