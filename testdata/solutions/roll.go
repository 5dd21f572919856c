// Right. Its own package, imports that only main uses or that are missing, and a newer Go's min.
package lcp63

import (
	"fmt"
	tools "example.com/me/tools"
)

func ballGame(num int, plate []string) (points [][]int) {
	rows, cols := len(plate), len(plate[0])
	roll := func(start [2]int, down, right int) {
		row, col := start[0], start[1]
		for left := num; left > 0 && plate[start[0]][start[1]] == '.'; left-- {
			row, col = row+down, col+right
			if min(row, col) < 0 || row >= rows || col >= cols {
				return
			}
			if sign := strings.IndexByte("W.EO", plate[row][col]) - 1; sign == 2 {
				points, left = append(points, start[:]), 0
			} else if sign != 0 {
				down, right = sign*right, -sign*down
			}
		}
	}
	for col := 1; col < cols-1; col++ {
		roll([2]int{0, col}, 1, 0)
		roll([2]int{rows - 1, col}, -1, 0)
	}
	for row := 1; row < rows-1; row++ {
		roll([2]int{row, 0}, 0, 1)
		roll([2]int{row, cols - 1}, 0, -1)
	}
	return
}

func main() {
	fmt.Println(tools.Show(ballGame(1, []string{"...", ".O."})))
}
