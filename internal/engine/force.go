package engine

// String names the path.
func (p Path) String() string { return [...]string{"plain", "portable", "avx2", "avx512"}[p] }

// Paths lists the paths that this build has on this processor, the fastest last.
func Paths() []Path {
	return []Path{plainPath, portablePath, avx2Path, avx512Path}[:fastestPath()+1]
}

// Force makes all scans take one of Paths until restore is called. It is for
// tests and benchmarks, and no scan may be running.
func Force(p Path) (restore func()) {
	before := activePath
	activePath = p
	return func() { activePath = before }
}
