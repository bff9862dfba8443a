package spec

import (
	"os"
	"strings"
	"testing"
)

func TestReferenceNamesEveryCharacter(t *testing.T) {
	data, err := os.ReadFile("../docs/spec.md")
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r", "")
	for c, name := range characterNames {
		if !strings.Contains(page, " "+name+" |") {
			t.Errorf("the name of %q, %s, is missing", c, name)
		}
	}
}
