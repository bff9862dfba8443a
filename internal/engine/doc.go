// Package engine is the run time of a scanner. It needs only the standard
// library, because a generated scanner is this very source beside static tables.
//
// Two paths lead from text to tokens. The plain walk (walk.go, settle.go) takes
// one token at a time and handles every case. The bulk path (batch.go) takes
// hundreds at a time without a branch for each, and hands whatever is unusual
// back to the plain walk. docs/architecture.md has the whole picture.
package engine

//go:generate go run -C asm . -out ../kernels_amd64.s
