package spec

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestReferenceIsTrue(t *testing.T) {
	data, err := os.ReadFile("../docs/spec.md")
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r", "")
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(page, -1)
	if len(examples) == 0 {
		t.Error("no examples")
	}
	for _, example := range examples {
		if _, err := Parse("example.yaml", []byte(example[1])); err != nil {
			t.Errorf("%s\n%v", example[1], err)
		}
	}
	for c, name := range characterNames {
		if !strings.Contains(page, " "+name+" |") {
			t.Errorf("the name of %q, %s, is missing", c, name)
		}
	}
}
