package scanner

import (
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/chain"
	"github.com/scangen/scangen/spec"
)

// A Manager claims some of the input. At each position a Scanner invokes the
// managers of its Chain in order until one claims the text there, and then
// starts again from the first.
//
// Many scans may share a Manager at once, so it changes its fields only in
// Initialize. [State] holds what it must remember during one scan.
type Manager interface {
	// Initialize is called once, by NewChain.
	Initialize(setup *Setup) error

	// Invoke reports whether the manager claims the text at r's position. To
	// claim, it advances r and hands what it has passed to scan, as any number
	// of tokens; text that it does not hand over is skipped as white space. If
	// it declines, r returns to the end of the last token.
	//
	// At the end of the input every manager is invoked until none claims.
	Invoke(r *coderreader.CodeReader, scan *Scan) bool
}

// A Setup is what a Manager may learn and declare while its chain is built.
type Setup chain.Setup

// Spec returns the chain's spec.
func (s *Setup) Spec() *spec.Spec { return (*chain.Setup)(s).Spec() }

// Kind returns the kind of that name, and declares it if it is new.
func (s *Setup) Kind(name string) Kind { return (*chain.Setup)(s).Kind(name) }

// StartsOn names the bytes that the manager's claims can start with. It is
// then invoked only there and at the end of the input, and everywhere else the
// chain keeps its full speed. If the manager stands before managers.White, a
// run of white space stops at those bytes.
func (s *Setup) StartsOn(bytes string) { (*chain.Setup)(s).StartsOn(bytes) }
