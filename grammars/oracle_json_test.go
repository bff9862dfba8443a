package grammars_test

import (
	"encoding/json"
	"strings"
	"testing"
)

var jsonOracle = oracle{grammar: "json", marks: jsonMarks}

func TestOracleJSON(t *testing.T) {
	t.Parallel()
	compare(t, jsonOracle, filesUnder(t, output(t, "go", "env", "GOROOT"), ".json"))
}

func jsonMarks(src string) ([]mark, bool) {
	if !json.Valid([]byte(src)) {
		return nil, false
	}
	decoder := json.NewDecoder(strings.NewReader(src))
	decoder.UseNumber()
	skipSpace := func(at int) int { return len(src) - len(strings.TrimLeft(src[at:], " \t\r\n")) }
	var marks []mark
	for at := skipSpace(0); at < len(src); {
		// The decoder passes over commas and colons in silence.
		end := at + 1
		if src[at] != ',' && src[at] != ':' {
			if _, err := decoder.Token(); err != nil {
				return nil, false
			}
			end = int(decoder.InputOffset())
		}
		marks = append(marks, mark{Start: at, End: end})
		at = skipSpace(end)
	}
	return marks, true
}
