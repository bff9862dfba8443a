//go:build !amd64 || purego

package engine

func fastestPath() Path { return portablePath }

func laneCount() int { return portableLanes }

func runLanes(w *window, length int, states *laneStates) { runLanesPortable(w, length, states) }

func compress(marks []Mark, i, end int, out *events, n int) (stop, count int) {
	return compressPortable(marks, i, end, out, n)
}

func assemble(marks []Mark, in *events, n int, c *cursor, out *records) int {
	return assemblePortable(marks, in, n, c, out)
}
