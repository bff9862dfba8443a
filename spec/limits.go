package spec

// The limits on a file, in bytes. Its YAML tree takes up to a hundred times as much memory.
const (
	// MaxSize is that of a spec.
	MaxSize = 2 << 20
	// MaxWantSize is that of a file of expected tokens, each of which takes some 25 bytes.
	MaxWantSize = 8 << 20
)

const (
	// maxKinds leaves room in a uint16 for the kinds of custom managers.
	maxKinds = 60_000
	// maxPatterns counts rules and fragments, and maxPatternText their bytes with
	// fragments written out. They bound the time to compile them.
	maxPatterns    = 5_000
	maxPatternText = 2 << 20
	// maxRefused ends the search for bad patterns, each of which may take as long as a large one.
	maxRefused = 200
	// maxText and maxTrials bound the work of finding the rules that match each word.
	maxText   = 1_000
	maxTrials = 2_000_000
	// maxModes and maxInForce bound the work of include, which can put every entry in every mode.
	maxModes   = 1_000
	maxInForce = 1_000_000
	// maxConditions bounds the tokens that all conditions name, as one text can name many.
	maxConditions = 1_000_000
	// maxExtends is the longest chain of files.
	maxExtends = 32
	// maxTabSize keeps the width of any indentation far from overflow.
	maxTabSize = 64
)
