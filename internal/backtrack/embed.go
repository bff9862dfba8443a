package backtrack

import "embed"

// Source holds this package's files, for generated scanners. The linker drops
// it from programs that do not generate any.
//
//go:embed *.go
var Source embed.FS
