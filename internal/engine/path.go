package engine

// A Path is a way from text to tokens. All give the same tokens.
type Path uint8

// Each path needs what the ones before it need.
const (
	plainPath Path = iota
	portablePath
	avx2Path
	avx512Path
)

// activePath changes only in tests and benchmarks.
var activePath = fastestPath()
