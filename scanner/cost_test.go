//go:build !race

package scanner_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
)

func TestAllocations(t *testing.T) {
	chain := mustChain(mini + "terminator: {}")
	for _, src := range []string{"let x = 1", strings.Repeat("let x = 1 << 2 # é\n", 10_000)} {
		allocations := testing.AllocsPerRun(20, func() {
			for _, err := range scanner.New(coderreader.New(src), chain).All() {
				if err != nil {
					t.Fatal(err)
				}
			}
		})
		if allocations > 2 {
			t.Errorf("%d bytes took %v allocations, want only the reader and the scanner", len(src), allocations)
		}
	}
}

// A call for each token would cost a fifth of the speed, and GetToken is at the very edge of the inliner's budget.
func TestGetTokenIsInlined(t *testing.T) {
	out, err := exec.Command("go", "build", "-gcflags=-m", ".").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "can inline (*Scanner).GetToken") {
		t.Errorf("%v\n%s", err, out)
	}
}
