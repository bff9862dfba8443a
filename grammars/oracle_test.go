package grammars_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
)

var corpusFlag = flag.String("corpus", "", "compare on the files under this `folder`, in place of the usual ones")

// A mark is what is compared of a token. A written token has only its byte
// span. An inserted one has its kind, and its line or its empty span.
type mark struct {
	Kind       string
	Start, End int
	Line       int
}

// An oracle is a language's own tokenizer.
type oracle struct {
	grammar string
	// marks reports false if the tokenizer rejects src.
	marks func(src string) ([]mark, bool)
	// insertedByLine is set where the tokenizer tells only the line of an inserted token.
	insertedByLine bool
}

// A comparison holds a grammar against its oracle.
type comparison struct {
	oracle
	chain *scanner.Chain
}

// compare requires the grammar to agree with o on its tricky snippets and on
// every file that o accepts, both as they are and with CRLF line ends.
func compare(t *testing.T, o oracle, files []string) {
	sp, err := grammars.Load(o.grammar)
	if err != nil {
		t.Fatal(err)
	}
	chain, err := managers.LoadDefault(sp)
	if err != nil {
		t.Fatal(err)
	}
	c := comparison{o, chain}
	c.snippets(t)
	c.corpus(t, files)
}

func (c comparison) snippets(t *testing.T) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "tricky", c.grammar+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	for _, snippet := range archive.Files {
		src := string(snippet.Data)
		for _, form := range []string{src, withCRLF(src), strings.TrimSuffix(src, "\n")} {
			if _, accepted := c.check(t, snippet.Name, form); !accepted {
				t.Errorf("%s: the reference rejects %q", snippet.Name, form)
			}
		}
	}
}

func (c comparison) corpus(t *testing.T, files []string) {
	const shortStride = 20
	var compared, rejected, tokens int
	for i, path := range files {
		if testing.Short() && i%shortStride != 0 {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		n, accepted := c.check(t, path, string(data))
		if !accepted {
			rejected++
			continue
		}
		compared++
		tokens += n
		if _, accepted := c.check(t, path+" (CRLF)", withCRLF(string(data))); !accepted {
			t.Errorf("%s: the reference rejects only the CRLF copy", path)
		}
	}
	if compared == 0 {
		t.Errorf("no file to compare among %d", len(files))
	}
	t.Logf("%d files with %d tokens compared, and their CRLF copies; the reference rejects %d more", compared, tokens, rejected)
}

// check reports the first difference on src. It returns the number of the
// oracle's tokens, and whether the oracle accepts src.
func (c comparison) check(t *testing.T, name, src string) (int, bool) {
	t.Helper()
	want, accepted := c.marks(src)
	if !accepted {
		return 0, false
	}
	rest := want
	for tok, err := range scanner.New(coderreader.New(src), c.chain).All() {
		if err != nil {
			t.Errorf("%s:%v", name, err)
			return len(want), true
		}
		if len(rest) == 0 || rest[0] != c.markOf(tok) {
			t.Errorf("%s:%d:%d: got %s, want %s", name, tok.Line, tok.Col, c.markOf(tok).describe(src), describeFirst(rest, src))
			return len(want), true
		}
		rest = rest[1:]
	}
	if len(rest) > 0 {
		t.Errorf("%s: got the end, want %s", name, describeFirst(rest, src))
	}
	return len(want), true
}

func (c comparison) markOf(tok scanner.Token) mark {
	m := mark{Start: int(tok.Offset), End: int(tok.End())}
	if tok.Text != "" {
		return m
	}
	if c.insertedByLine {
		m = mark{Line: int(tok.Line)}
	}
	m.Kind = c.chain.KindName(tok.Kind)
	return m
}

func (m mark) describe(src string) string {
	switch {
	case m.Kind == "":
		return fmt.Sprintf("%.60q at bytes %d to %d", src[m.Start:m.End], m.Start, m.End)
	case m.Line > 0:
		return fmt.Sprintf("%s on line %d", m.Kind, m.Line)
	}
	return fmt.Sprintf("%s at byte %d", m.Kind, m.Start)
}

func describeFirst(marks []mark, src string) string {
	if len(marks) == 0 {
		return "the end"
	}
	return marks[0].describe(src)
}

func withCRLF(src string) string {
	return strings.ReplaceAll(strings.ReplaceAll(src, "\r\n", "\n"), "\n", "\r\n")
}

// filesUnder lists the files with one of the extensions under root, or under
// the folder of the corpus flag. It leaves out Python's installed packages.
func filesUnder(t *testing.T, root string, extensions ...string) []string {
	if *corpusFlag != "" {
		root = *corpusFlag
	}
	var files []string
	// The final separator makes the walk enter a root that is a link.
	err := filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "site-packages" && *corpusFlag == "":
			return filepath.SkipDir
		case entry.Type().IsRegular() && slices.Contains(extensions, filepath.Ext(path)):
			files = append(files, path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// output runs a command and returns what it prints, trimmed.
func output(t *testing.T, name string, args ...string) string {
	out, err := exec.Command(name, args...).Output()
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return strings.TrimSpace(string(out))
}
