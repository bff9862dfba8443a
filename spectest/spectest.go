// Package spectest runs the tests that are written in a spec from go test.
package spectest

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/internal/testrun"
	"github.com/scangen/scangen/spec"
)

// Run runs the tests of the spec in a file, each as a subtest of t, just as
// "scangen test" does. It fails if the spec does not load or has no tests.
//
//	func TestScanner(t *testing.T) { spectest.Run(t, "mini.yaml") }
func Run(t *testing.T, path string) {
	t.Helper()
	sp, err := spec.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if len(sp.Tests) == 0 {
		t.Fatalf("%s: %s", path, testrun.NoTests)
	}
	suite, err := testrun.New(sp)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range sp.Tests {
		t.Run(cmp.Or(test.Name, test.File, fmt.Sprint("line ", test.Pos.Line)), func(t *testing.T) {
			t.Helper()
			failure, err := suite.Check(test)
			if err != nil {
				t.Fatal(err)
			}
			if failure != nil {
				t.Error("\n" + failure.Format(output.Style{}))
			}
		})
	}
}
