//go:build !amd64 || purego

package engine

func fastestPath() Path { return portablePath }

func runLanes(w *window, states *laneStates) (lanes, length int) { return runLanesPortable(w, states) }

func compress(marks []Mark, i, end int, out *events, n int) (stop, count int) {
	return compressPortable(marks, i, end, out, n)
}

func assemble(marks []Mark, in *events, n int, c *cursor, out *records) int {
	return assemblePortable(marks, in, n, c, out)
}
