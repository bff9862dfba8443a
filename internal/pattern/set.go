package pattern

// A Range holds the code points from Lo to Hi, both included.
type Range struct{ Lo, Hi rune }

// A Set holds code points as sorted ranges that neither overlap nor touch.
// Sets are shared between patterns and never changed.
type Set []Range
