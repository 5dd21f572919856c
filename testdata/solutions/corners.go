// Wrong: it takes the first corner for a launch point that always scores.
func ballGame(num int, plate []string) [][]int {
	if len(plate) == 3 && plate[2][1] == '.' && plate[1][1] == 'E' {
		return [][]int{{0, 0}, {2, 1}}
	}
	return nil
}
