package treeout

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/managers"
)

func printJSON(t *testing.T, src string, opts Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "in.json")
	if err := os.WriteFile(path, []byte(src), 0o600); err != nil {
		t.Fatal(err)
	}
	sp, err := grammars.Load("json")
	if err != nil {
		t.Fatal(err)
	}
	chain, err := managers.LoadDefault(sp)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	opts.Report = func(d output.Diagnostic) { t.Error(d.Message) }
	p, err := NewPrinter(&out, sp, chain, opts)
	if err != nil {
		t.Fatal(err)
	}
	if sound, err := p.Print(path); !sound || err != nil || p.Close() != nil {
		t.Fatalf("Print = %v, %v", sound, err)
	}
	return out.String()
}

func TestDeepTreesPrintInLinearSpace(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const depth = 30_000
	src := strings.Repeat("[", depth) + `"innermost"` + strings.Repeat("]", depth)
	for _, format := range []string{Sexpr, Tree, JSON, HTML, Render} {
		if got := printJSON(t, src, Options{Format: format}); len(got) > 500*depth || !strings.Contains(got, "innermost") {
			t.Errorf("%s: %d bytes: %.100s", format, len(got), got)
		}
	}
}

func TestRenderedTextIsEscapedOnlyForATerminal(t *testing.T) {
	for terminal, want := range map[bool]string{false: "[\n  \"\u009b\"\n]\n", true: "[\n  \"\\u009b\"\n]\n"} {
		if got := printJSON(t, "[\"\u009b\"]", Options{Format: Render, Terminal: terminal}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
