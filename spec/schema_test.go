package spec

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

func compileSchema(t *testing.T, fragment string) *jsonschema.Schema {
	t.Helper()
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema()))
	if err != nil {
		t.Fatal(err)
	}
	c := jsonschema.NewCompiler()
	if err := c.AddResource("mem:///spec.json", doc); err != nil {
		t.Fatal(err)
	}
	compiled, err := c.Compile("mem:///spec.json" + fragment)
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

func TestSchemaHasTheLoadersKeys(t *testing.T) {
	for name, keys := range map[string][]string{
		"": specKeys, "mode": modeKeys, "literal": literalKeys, "rule": ruleKeys, "comments": commentsKeys,
		"lineComment": lineCommentKeys, "blockComment": blockCommentKeys,
		"terminator": terminatorKeys, "indent": indentKeys, "template": templateKeys, "test": testKeys,
	} {
		if name != "" {
			name = "#/definitions/" + name
		}
		properties := compileSchema(t, name).Properties
		if got, want := slices.Sorted(maps.Keys(properties)), slices.Sorted(slices.Values(keys)); !slices.Equal(got, want) {
			t.Errorf("%s has %v, and the loader %v", name, got, want)
		}
		for key, property := range properties {
			if property.Description == "" && (property.Ref == nil || property.Ref.Description == "") {
				t.Errorf("%s: %s has no description", name, key)
			}
		}
	}
}

// sampleSpecs returns the built-in grammars and the scanning cases by path.
func sampleSpecs(t testing.TB) map[string][]byte {
	specs := map[string][]byte{}
	for _, folder := range []string{"../grammars", "../testdata/scanning"} {
		paths, _ := filepath.Glob(folder + "/*.yaml")
		if len(paths) == 0 {
			t.Fatalf("no specs in %s", folder)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			specs[path] = data
		}
	}
	return specs
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	compiled := compileSchema(t, "")
	check := func(name string, data []byte, good bool) {
		var value any
		if err := yaml.Unmarshal(data, &value); err != nil {
			t.Fatal(err)
		}
		_, loadErr := Parse(name, data)
		if err := compiled.Validate(value); (err == nil) != good || (loadErr == nil) != good {
			t.Errorf("%s\nschema: %v\nloader: %v", name, err, loadErr)
		}
	}
	for path, data := range sampleSpecs(t) {
		check(path, data, true)
	}
	for source, good := range map[string]bool{
		"": true, "terminator: none": true, "indent: {tab_size: 64}": true, "comments: {block: none, line: [{text: a}]}": true,
		"nam: x": false, "other: [a]": false, "other: {A: {skip: true}}": false, "operators: ['']": false, "indent:": false,
		"indent: {tab_size: 65}": false, "tests: [{input: a, file: b}]": false, "modes: {m: {indent: {}}}": false,
	} {
		check(source, []byte(source), good)
	}
}
