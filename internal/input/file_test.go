package input

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func open(t *testing.T, content string) *File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	f, err := Open(path, Encoding{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { f.Close() })
	return f
}

func TestReadsOfAnySize(t *testing.T) {
	for content, want := range map[string]string{
		"": "", "a": "a", "\xEF": "\xEF", "\xFF": "\xFF", "\xFF\xFE": "", "\uFEFFa": "\uFEFFa",
		"a\xE9\x00b": "a\xE9\x00b", "\x00\x00\x00\x00\x00\x00\x00\x00": "\x00\x00\x00\x00\x00\x00\x00\x00",
		"\xFF\xFEa\x00\x3D\xD8\x42\xDE": "a🙂", "\xFE\xFF\x00a": "a",
	} {
		if err := iotest.TestReader(open(t, content), []byte(want)); err != nil {
			t.Errorf("%q: %v", content, err)
		}
		if got, err := io.ReadAll(open(t, content)); err != nil || string(got) != want {
			t.Errorf("%q: got %q, %v", content, got, err)
		}
	}
}

func TestHeadWaitsOnlyForAMark(t *testing.T) {
	for content, want := range map[string]int{"abc": 1, "é": 1, "\xEFab": 2, "\uFEFFa": 3, "\xFE\xFFa": 2, "\xFF\xFEa\x00": 3} {
		if n, err := readHead(iotest.OneByteReader(strings.NewReader(content)), make([]byte, 8)); n != want || err != nil {
			t.Errorf("%q: read %d bytes, %v; want %d", content, n, err, want)
		}
	}
}

// A bad byte is never missed, wherever the reads are cut.
func TestSuspect(t *testing.T) {
	for _, bad := range []string{"\xFF", "\xE2\x82", "\x82", "\xED\xA0\x80"} {
		for size := 1; size < 20; size++ {
			const before = "abé€"
			f, buffer := open(t, before+bad+strings.Repeat("x", 40)), make([]byte, size)
			for err := error(nil); err == nil; {
				_, err = f.Read(buffer)
			}
			if !f.Suspect(uint32(len(before))) || f.Suspect(40) {
				t.Errorf("%q in reads of %d: suspect up to %d", bad, size, f.suspectEnd)
			}
		}
	}
}
