//go:build oracles

package grammars_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"unicode/utf8"
)

func TestOraclePython(t *testing.T) {
	t.Parallel()
	library := output(t, "python3", "-c", "import sysconfig; print(sysconfig.get_path('stdlib'))")
	o := oracle{grammar: "python", marks: scriptMarks(t, "python3", "python_marks.py"), insertedByLine: true}
	compare(t, o, filesUnder(t, library, ".py"))
}

func TestOracleJavaScript(t *testing.T) {
	t.Parallel()
	o := oracle{grammar: "javascript", marks: scriptMarks(t, "node", "acorn_marks.js")}
	compare(t, o, filesUnder(t, npmSource(t), ".js", ".cjs", ".mjs"))
}

func TestOracleJSONOfNpm(t *testing.T) {
	t.Parallel()
	compare(t, jsonOracle, filesUnder(t, npmSource(t), ".json"))
}

func npmSource(t *testing.T) string {
	return filepath.Join(output(t, "npm", "root", "--global"), "npm")
}

// scriptMarks starts a script that answers each JSON string on its input with
// that source's marks, or with null.
func scriptMarks(t *testing.T, interpreter, script string) func(string) ([]mark, bool) {
	cmd := exec.Command(interpreter, filepath.Join("testdata", "oracles", script))
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stdin.Close()
		if err := cmd.Wait(); err != nil {
			t.Errorf("%s: %v; docs/grammars.md says what to install", script, err)
		}
	})
	requests, answers := json.NewEncoder(stdin), json.NewDecoder(stdout)
	return func(src string) ([]mark, bool) {
		if !utf8.ValidString(src) {
			return nil, false
		}
		if err := requests.Encode(src); err != nil {
			t.Fatal(err)
		}
		var marks []mark
		if err := answers.Decode(&marks); err != nil {
			t.Fatal(err)
		}
		return marks, marks != nil
	}
}
