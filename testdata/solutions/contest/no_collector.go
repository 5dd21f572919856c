func init() { debug.SetGCPercent(-1) }

type pair struct{ r, c int }

func ballGame(num int, plate []string) (found [][]int) {
	n, m := len(plate), utf8.RuneCountInString(plate[0])
	try := func(from, way pair) {
		for at, left := from, num; left > 0 && plate[from.r][from.c] == '.'; left-- {
			if at = (pair{at.r + way.r, at.c + way.c}); min(at.r, at.c) < 0 || at.r >= n || at.c >= m {
				return
			}
			switch plate[at.r][at.c] {
			case 'O':
				found = append(found, []int{from.r, from.c})
				return
			case 'W':
				way = pair{-way.c, way.r}
			case 'E':
				way = pair{way.c, -way.r}
			}
		}
	}
	for r := 1; r < n-1; r++ {
		try(pair{r, 0}, pair{0, 1})
		try(pair{r, m - 1}, pair{0, -1})
	}
	for c := 1; c < m-1; c++ {
		try(pair{0, c}, pair{1, 0})
		try(pair{n - 1, c}, pair{-1, 0})
	}
	return
}
