// Package spectest runs the tests that are written in a spec from go test:
//
//	func TestScanner(t *testing.T) { spectest.Run(t, "mini.yaml") }
package spectest

import (
	"testing"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/internal/testrun"
	"github.com/scangen/scangen/spec"
)

// Run runs the tests of the spec in a file as "scangen test" does, and reports
// each that fails to t. A spec that does not load or has no tests is an error too.
func Run(t testing.TB, path string) {
	t.Helper()
	sp, err := spec.Load(path)
	if err != nil {
		t.Error(err)
		return
	}
	suite, err := testrun.New(sp)
	if err != nil {
		t.Error(err)
		return
	}
	if len(sp.Tests) == 0 {
		t.Error(path + ": " + testrun.NoTests)
	}
	for _, test := range sp.Tests {
		if failure, err := suite.Check(test); err != nil {
			t.Error(err)
		} else if failure != nil {
			t.Error("\n" + failure.Format(output.Style{}))
		}
	}
}
