package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

// An Encoding is the value of an --encoding flag. The zero Encoding is UTF-8.
// A byte order mark in the input overrides it.
type Encoding struct {
	name  string
	codec encoding.Encoding
}

// CommonEncodings are names to suggest; every name of the WHATWG Encoding
// Standard is accepted.
var CommonEncodings = []string{
	"utf-8", "utf-16le", "utf-16be", "latin1", "windows-1250", "windows-1251", "windows-1252",
	"iso-8859-2", "iso-8859-15", "koi8-r", "macintosh", "shift_jis", "euc-jp", "euc-kr", "gbk", "gb18030", "big5",
}

// Set looks name up.
func (e *Encoding) Set(name string) error {
	codec, err := htmlindex.Get(name)
	if err != nil || codec == encoding.Replacement {
		return errors.New("unknown encoding; use a name such as utf-8, utf-16le, latin1, windows-1251 or shift_jis")
	}
	*e = Encoding{name, codec}
	return nil
}

func (e *Encoding) String() string { return e.name }

// Type names the flag's value in help.
func (*Encoding) Type() string { return "NAME" }

var (
	markUTF8    = []byte{0xEF, 0xBB, 0xBF}
	markUTF16LE = []byte{0xFF, 0xFE}
	markUTF16BE = []byte{0xFE, 0xFF}
	markUTF32LE = []byte{0xFF, 0xFE, 0, 0}
	markUTF32BE = []byte{0, 0, 0xFE, 0xFF}
)

// readHead reads into p until the bytes so far cannot be the start of a longer
// byte order mark, so that ordinary text on a pipe never waits for more.
func readHead(r io.Reader, p []byte) (n int, err error) {
	for err == nil && mayGrowIntoMark(p[:n]) {
		var more int
		more, err = r.Read(p[n:])
		n += more
	}
	return n, err
}

func mayGrowIntoMark(head []byte) bool {
	for _, mark := range [][]byte{markUTF8, markUTF16BE, markUTF32LE} {
		if len(head) < len(mark) && bytes.HasPrefix(mark, head) {
			return true
		}
	}
	return false
}

// resolve returns the encoding of an input that starts with head. UTF-8 gets no
// codec: its bytes reach the scanner as they are, valid or not.
func (e Encoding) resolve(head []byte) (Encoding, error) {
	switch {
	case bytes.HasPrefix(head, markUTF32LE), bytes.HasPrefix(head, markUTF32BE):
		return e, errors.New("the input is UTF-32, which is not supported; save it as UTF-8")
	case bytes.HasPrefix(head, markUTF16LE), bytes.HasPrefix(head, markUTF16BE):
		return Encoding{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)}, nil
	case bytes.HasPrefix(head, markUTF8), e.codec == unicode.UTF8:
		return Encoding{}, nil
	case e.codec == nil:
		if name := unmarkedUTF16(head); name != "" {
			return e, fmt.Errorf("the input looks like UTF-16 without a byte order mark; "+
				"pass --encoding %s, or --encoding utf-8 to scan its bytes as they are", name)
		}
	}
	return e, nil
}

// unmarkedUTF16 names the UTF-16 that head looks like, if any: ASCII characters
// leave zeros on one side of each pair of bytes.
func unmarkedUTF16(head []byte) string {
	head = head[:min(len(head), 512)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	for side, name := range []string{"utf-16be", "utf-16le"} {
		if zeros[side] >= max(4, len(head)/8) && zeros[1-side] <= zeros[side]/16 {
			return name
		}
	}
	return ""
}
