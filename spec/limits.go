package spec

const (
	// maxSize bounds one file: its YAML tree takes up to a hundred times as much memory.
	maxSize = 2 << 20
	// maxExpanded bounds a file with its aliases written out, which can double it with each line.
	maxExpanded = 2 * maxSize
	// maxKinds leaves room in a uint16 for the kinds of custom managers.
	maxKinds = 60_000
	// maxRules bounds the time to compile patterns and to try each word on them.
	maxRules = 5_000
	// maxModes and maxInForce bound the work of include, which can put every entry in every mode.
	maxModes   = 1_000
	maxInForce = 1_000_000
	// maxExtends is the longest chain of files.
	maxExtends = 32
	// maxTabSize keeps the width of any indentation far from overflow.
	maxTabSize = 64
)
