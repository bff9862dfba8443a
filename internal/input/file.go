// Package input opens the files that the commands scan, and turns their bytes
// into UTF-8.
package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Name returns what to call path in output.
func Name(path string) string {
	if path == Stdin {
		return "<stdin>"
	}
	return path
}

// A File reads as the UTF-8 text of an input. Its errors do not repeat its name.
type File struct {
	// BeforeWait, if set, is called before each read of a pipe or terminal.
	// Its error ends the reading.
	BeforeWait func() error
	// BytesRead, if set, counts the bytes read, before decoding.
	BytesRead *atomic.Int64

	file     *os.File
	regular  bool
	encoding Encoding
	text     io.Reader // nil until the first read has settled the encoding
	size     int64     // of the text read so far
	// Text from suspectEnd on is known to be sound.
	suspectEnd int64
}

// Open opens path, which may be Stdin.
func Open(path string, enc Encoding) (*File, error) {
	file := os.Stdin
	if path != Stdin {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, withoutPath(err)
		}
	}
	info, err := file.Stat()
	return &File{file: file, regular: err == nil && info.Mode().IsRegular(), encoding: enc}, nil
}

// ReadAll returns the whole text of path, which may be Stdin.
func ReadAll(path string, enc Encoding) (string, error) {
	f, err := Open(path, enc)
	if err != nil {
		return "", fmt.Errorf("%s: %w", Name(path), err)
	}
	defer f.Close()
	var text strings.Builder
	if _, err := io.Copy(&text, f); err != nil {
		return "", fmt.Errorf("%s: %w", Name(path), err)
	}
	return text.String(), nil
}

// Close closes the file, unless it is standard input.
func (f *File) Close() error {
	if f.file == os.Stdin {
		return nil
	}
	return f.file.Close()
}

func (f *File) Read(p []byte) (n int, err error) {
	if f.text == nil {
		n, err = f.readFirst(p)
	} else {
		n, err = f.text.Read(p)
	}
	f.size += int64(n)
	if f.mayBeGarbled(p[:n]) {
		f.suspectEnd = f.size
	}
	return n, err
}

// readFirst settles the encoding. UTF-8 is read straight into p.
func (f *File) readFirst(p []byte) (int, error) {
	head := p
	if len(head) < len(markUTF32LE) {
		head = make([]byte, len(markUTF32LE))
	}
	var raw io.Reader = rawReader{f}
	n, err := readHead(raw, head)
	if err == io.EOF {
		raw = strings.NewReader("") // a terminal would wait for a second end
	} else if err != nil {
		return 0, err
	}
	if f.encoding, err = f.encoding.resolve(head[:n]); err != nil {
		return 0, err
	}
	if f.encoding.codec == nil && n > 0 && len(head) == len(p) {
		f.text = raw
		return n, nil
	}
	f.text = io.MultiReader(bytes.NewReader(bytes.Clone(head[:n])), raw)
	if f.encoding.codec != nil {
		f.text = transform.NewReader(f.text, f.encoding.codec.NewDecoder())
	}
	return f.text.Read(p)
}

// mayBeGarbled looks at a whole read at once, which is far cheaper than looking at
// each token. A character cut by the read only raises a false suspicion.
func (f *File) mayBeGarbled(text []byte) bool {
	return !utf8.Valid(text) || f.encoding.codec != nil && bytes.Contains(text, []byte(replacement))
}

// replacement is what a decoder puts for bytes that it cannot read.
const replacement = "\uFFFD"

// Suspect reports whether the text at offset, which has been read, needs a look
// by Garbled.
func (f *File) Suspect(offset uint32) bool { return int64(offset) < f.suspectEnd }

// Garbled returns the index in text, a piece of the file, of the first
// character that is not in the file's encoding, and a message about it; or -1.
func (f *File) Garbled(text string) (index int, message string) {
	for i, r := range text {
		if r != utf8.RuneError {
			continue
		}
		if f.encoding.codec != nil {
			return i, "U+FFFD stands for bytes that are not valid " + f.encoding.name + "; name the input's encoding with --encoding"
		}
		if !strings.HasPrefix(text[i:], replacement) {
			return i, invalidByteMessages()[text[i]]
		}
	}
	return -1, ""
}

// invalidByteMessages are made once, since a binary file needs millions.
var invalidByteMessages = sync.OnceValue(func() []string {
	messages := make([]string, 256)
	for b := range messages {
		messages[b] = fmt.Sprintf("byte 0x%02X is not valid UTF-8; name the input's encoding with --encoding, as in --encoding latin1", b)
	}
	return messages
})

// A rawReader reads a File's bytes.
type rawReader struct{ *File }

func (r rawReader) Read(p []byte) (int, error) {
	if !r.regular && r.BeforeWait != nil {
		if err := r.BeforeWait(); err != nil {
			return 0, err
		}
	}
	n, err := r.file.Read(p)
	if r.BytesRead != nil {
		r.BytesRead.Add(int64(n))
	}
	return n, withoutPath(err)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
