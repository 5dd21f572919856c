// Calls the judge's function of a solution for each puzzle. SOLVE_STACK_MB is the megabytes of stack.
// All names here share a package with the solution's, so they start with "solve".
package main

import (
	solveFmt "fmt"
	solveOS "os"
	solveReflect "reflect"
	solveDebug "runtime/debug"
	solveStrconv "strconv"
	solveStrings "strings"
	solveTime "time"
)

// solveTarget gives the function. A line that is added to the solution sets it.
var solveTarget func() interface{}

func solveNumber(text string) int {
	number, _ := solveStrconv.Atoi(text)
	return number
}

// solveConvert makes a slice of whatever the function takes: strings, runes or bytes.
func solveConvert(parts []string, slice solveReflect.Type) solveReflect.Value {
	result := solveReflect.MakeSlice(slice, len(parts), len(parts))
	for i, part := range parts {
		if text := solveReflect.ValueOf(part); text.Type().ConvertibleTo(slice.Elem()) {
			result.Index(i).Set(text.Convert(slice.Elem()))
		} else {
			result.Index(i).Set(solveConvert(solveStrings.Split(part, ""), slice.Elem()))
		}
	}
	return result
}

// solveGivesAnswer tells whether the function returns the marble's points, or any kind of integer.
func solveGivesAnswer(function solveReflect.Type) bool {
	if function.NumOut() != 1 {
		return false
	}
	kind := function.Out(0).Kind()
	return function.NumIn() == 2 || (kind >= solveReflect.Int && kind <= solveReflect.Uint64)
}

// solveArguments ends the run if the function has a shape that the judge's has not.
func solveArguments(function solveReflect.Type, numbers, rows []string) (arguments []solveReflect.Value) {
	defer func() {
		if recover() != nil || function.NumIn() != len(arguments) || !solveGivesAnswer(function) {
			solveFmt.Fprintln(solveOS.Stderr, "the judge's call cannot be made: it is a", function)
			solveOS.Exit(1)
		}
	}()
	for i, number := range numbers {
		arguments = append(arguments, solveReflect.ValueOf(solveNumber(number)).Convert(function.In(i)))
	}
	return append(arguments, solveConvert(rows, function.In(len(numbers))))
}

func main() {
	// A stack doubles as it grows, so it needs twice the room.
	solveDebug.SetMaxStack(solveNumber(solveOS.Getenv("SOLVE_STACK_MB")) << 21)
	text, _ := solveOS.ReadFile("../solve.puzzles")
	answers, _ := solveOS.OpenFile("../solve.answers", solveOS.O_APPEND|solveOS.O_WRONLY, 0)
	solveFmt.Fprintln(answers, "ready")
	for lines := solveStrings.Split(string(text), "\n"); lines[0] != ""; {
		function := solveReflect.ValueOf(solveTarget())
		header := solveStrings.Fields(lines[0])
		end := 1 + solveNumber(header[0])
		arguments := solveArguments(function.Type(), header[1:], lines[1:end])
		start := solveTime.Now()
		answer := solveStrings.ReplaceAll(solveFmt.Sprint(function.Call(arguments)[0]), " ", ",")
		solveFmt.Fprintln(answers, solveTime.Since(start).Microseconds(), answer)
		lines = lines[end:]
	}
}
