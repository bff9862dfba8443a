package spectest_test

import (
	"fmt"
	"testing"

	"github.com/scangen/scangen/spectest"
)

// printer stands in for the *testing.T of a test function.
type printer struct{ testing.TB }

func (printer) Helper()           {}
func (printer) Error(args ...any) { fmt.Print(args...) }

func ExampleRun() {
	var t printer
	spectest.Run(t, "testdata/wrong.yaml")
	// Output:
	// testdata/wrong.yaml:7:12: token 1: want WORD two, got WORD@1:1 one
	//         want: [WORD two]
	//                ^
	//   - WORD two
	//   + WORD@1:1 one
}
