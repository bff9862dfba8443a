package scanner_test

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
)

// A typist gives one piece for each read, and notes each read among the tokens.
type typist struct {
	pieces []string
	log    *[]string
}

func (ty *typist) Read(p []byte) (int, error) {
	*ty.log = append(*ty.log, "read")
	if len(ty.pieces) == 0 {
		return 0, io.EOF
	}
	n := copy(p, ty.pieces[0])
	ty.pieces = ty.pieces[1:]
	return n, nil
}

func TestTokensComeAsSoonAsTheyAreCertain(t *testing.T) {
	for _, c := range []struct {
		spec   string
		pieces []string
		want   string
	}{
		{mini, []string{"let x", "y =", " 1"}, "read KW_LET read ID ASSIGN read read INT"},
		{mini, []string{"a <", "<", "b\n"}, "read ID read SHL read ID read"},
		{mini, []string{"=\xc3", "\xa9="}, "read ASSIGN read ERROR ASSIGN read"},
		{mini, []string{"a ??\n", "?b", "c ?# d", "\n"}, "read ID ERROR read ERROR read ID ERROR read read"},
		{mini + "terminator: {}", []string{"a long line of words\n", "  b # c\n", "\n"}, "read ID ID ID ID ID NEWLINE read ID NEWLINE read read"},
		{mini + "terminator: {}", []string{"a\r", "\n", "b"}, "read ID read NEWLINE read read ID NEWLINE"},
		{mini + "terminator: {}\nindent: {}", []string{"a\n", "  b\n", "c\n"}, "read ID NEWLINE read INDENT ID NEWLINE read DEDENT ID NEWLINE read"},
		{mini + `  STR: '([''"]).*?\1'`, []string{"let a = 'b'\n", "let c = 'd' e", "\n"}, "read KW_LET ID ASSIGN STR read KW_LET ID ASSIGN read STR ID read"},
		{`other: {LINE: '[a-z]+\r'}`, []string{"ab\r", "c\r"}, "read LINE read LINE read"},
	} {
		var log []string
		chain := mustChain(c.spec)
		for tok := range scanner.New(coderreader.FromReader(&typist{c.pieces, &log}), chain).All() {
			log = append(log, chain.KindName(tok.Kind))
		}
		if got := strings.Join(log, " "); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.pieces, got, c.want)
		}
	}
}

// This would outlast the test's time-out if each read cost a search of the whole run for a line end.
func TestLongWhiteSpaceTricklesIn(t *testing.T) {
	const blanks = 2_000_000
	source := iotest.OneByteReader(strings.NewReader("a" + strings.Repeat(" ", blanks) + "\r\nb"))
	var offsets []uint32
	for tok := range scanner.New(coderreader.FromReader(source), mustChain(mini+"terminator: {}")).All() {
		offsets = append(offsets, tok.Offset)
	}
	if want := []uint32{0, blanks + 2, blanks + 3, blanks + 4}; !slices.Equal(offsets, want) {
		t.Errorf("got offsets %v, want %v", offsets, want)
	}
}

func TestReadErrorIsNotTheEnd(t *testing.T) {
	broken := errors.New("broken")
	for name, source := range map[string]io.Reader{
		"after the data": io.MultiReader(strings.NewReader("let a = bc"), iotest.ErrReader(broken)),
		"with the data":  iotest.DataErrReader(io.MultiReader(strings.NewReader("let a = bc"), iotest.ErrReader(broken))),
	} {
		sc := scanner.New(coderreader.FromReader(source), mustChain(mini+"terminator: {}"))
		var got []string
		for tok, err := range sc.All() {
			got = append(got, fmt.Sprint(tok.Text, " ", err))
		}
		// The last name may have been cut off, so it is no token.
		if want := "[let <nil> a <nil> = <nil>  broken]"; fmt.Sprint(got) != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		if _, err := sc.GetToken(); !errors.Is(err, broken) {
			t.Errorf("%s: the next call gave %v", name, err)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestReaderThatGivesNothing(t *testing.T) {
	idle := readerFunc(func([]byte) (int, error) { return 0, nil })
	if _, err := scanner.New(coderreader.FromReader(idle), mustChain(mini)).GetToken(); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("got %v", err)
	}
}

// endless repeats a line.
func endless(line string) io.Reader {
	block, at := strings.Repeat(line, 1<<10), 0
	return readerFunc(func(p []byte) (int, error) {
		n := copy(p, block[at:])
		at = (at + n) % len(block)
		return n, nil
	})
}

func TestStreamLetsGoOfItsText(t *testing.T) {
	const size = 64 << 20
	chain := mustChain(mini + `  STR: '([''"]).*?\1'` + "\n" + `  LONG: '(?s)\[(=*)\[.*?\]\1\]'`)
	sc := scanner.New(coderreader.FromReader(endless("let name = 'é' [=[\n]]]=] # "+strings.Repeat("-", 500)+"\n")), chain)
	first, _ := sc.GetToken()
	for tok := first; tok.Offset < size; {
		tok, _ = sc.GetToken()
	}
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if tok, err := sc.GetToken(); err != nil || memory.HeapAlloc > size/4 || first.Text != "let" {
		t.Errorf("%d bytes are in use at %v, %v; the first token is now %q", memory.HeapAlloc, tok, err, first.Text)
	}
}
