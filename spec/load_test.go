package spec_test

import (
	"path/filepath"
	"testing"

	"github.com/scangen/scangen/spec"
)

func TestScanningCasesLoad(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/scanning/*.yaml")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		if sp, err := spec.Load(path); err != nil {
			t.Error(err)
		} else if len(sp.Tests) == 0 {
			t.Errorf("%s has no tests", path)
		}
	}
}
