// Package output turns tokens and diagnostics into bytes for terminals, programs
// and browsers. Whatever the format, users' text stays text: characters that
// could move a cursor, reorder a line or start markup are written as escapes.
package output

import (
	"unicode/utf8"
)

// An Escaper writes text in the syntax of one format.
type Escaper struct {
	// ascii holds the escape of each ASCII character, or "" to keep it.
	ascii [utf8.RuneSelf]string
	// unplain is 1 for each byte that is not ASCII or has an escape.
	unplain [256]uint8
	// invalid replaces a byte that is not UTF-8; if empty, it is written as \xNN.
	invalid string
}

var (
	// Terminal keeps backslashes as they are, so that source reads as written.
	Terminal = newEscaper(`\x`, "", nil)
	// JSON writes the inside of a JSON string.
	JSON = newEscaper(`\u00`, `\ufffd`, map[byte]string{'"': `\"`, '\\': `\\`})
	// HTML writes the text of an element or of a quoted attribute. It keeps tabs.
	HTML = newEscaper(`\x`, "", map[byte]string{'\t': "", '&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;", '\'': "&#39;"})
	// lossless is Terminal with backslashes doubled, so that it can be undone.
	lossless = newEscaper(`\x`, "", map[byte]string{'\\': `\\`})
)

const hexDigits = "0123456789abcdef"

func newEscaper(controlPrefix, invalid string, special map[byte]string) *Escaper {
	e := &Escaper{invalid: invalid}
	for c := range e.ascii {
		if c < ' ' || c == 0x7F {
			e.ascii[c] = controlPrefix + string([]byte{hexDigits[c>>4], hexDigits[c&15]})
		}
	}
	e.ascii['\t'], e.ascii['\n'], e.ascii['\r'] = `\t`, `\n`, `\r`
	for c, escape := range special {
		e.ascii[c] = escape
	}
	for c := range e.unplain {
		if c >= utf8.RuneSelf || e.ascii[c] != "" {
			e.unplain[c] = 1
		}
	}
	return e
}

// String returns text, escaped.
func (e *Escaper) String(text string) string { return string(e.Append(nil, text)) }

// Append appends text, escaped, to dst.
func (e *Escaper) Append(dst []byte, text string) []byte {
	kept := 0 // text[kept:i] needs no escape and is not yet appended
	for i := e.skipPlain(text, 0); i < len(text); i = e.skipPlain(text, i) {
		c := text[i]
		if c < utf8.RuneSelf {
			dst = append(append(dst, text[kept:i]...), e.ascii[c]...)
			i++
			kept = i
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if size == 1 || isControl(r) {
			dst = append(dst, text[kept:i]...)
			kept = i + size
			switch {
			case size > 1:
				dst = append(dst, '\\', 'u', hexDigits[r>>12], hexDigits[r>>8&15], hexDigits[r>>4&15], hexDigits[r&15])
			case e.invalid != "":
				dst = append(dst, e.invalid...)
			default:
				dst = append(dst, '\\', 'x', hexDigits[c>>4], hexDigits[c&15])
			}
		}
		i += size
	}
	return append(dst, text[kept:]...)
}

// skipPlain returns the index of the first unplain byte from i on. It takes long
// runs eight bytes to a branch.
func (e *Escaper) skipPlain(text string, i int) int {
	u := &e.unplain
	for i+8 <= len(text) && u[text[i]] == 0 {
		s := text[i : i+8]
		if u[s[1]]|u[s[2]]|u[s[3]]|u[s[4]]|u[s[5]]|u[s[6]]|u[s[7]] != 0 {
			break
		}
		i += 8
	}
	for i < len(text) && u[text[i]] == 0 {
		i++
	}
	return i
}

// putPlain copies text to the start of w, and reports whether that will do: it
// must be short, ASCII, and need no escape. Most tokens are.
func (e *Escaper) putPlain(w *window, text string) bool {
	const short = 32
	if len(text) > short {
		return false
	}
	var unplain uint8
	for i := range len(text) {
		w[i] = text[i]
		unplain |= e.unplain[text[i]]
	}
	return unplain == 0
}

// isControl reports whether r, which is not ASCII, is a C1 or bidirectional
// control, a line or paragraph separator, or the byte order mark.
func isControl(r rune) bool {
	if r < 0x200E {
		return r <= 0x9F || r == 0x061C
	}
	return r <= 0x200F || 0x2028 <= r && r <= 0x202E || 0x2066 <= r && r <= 0x2069 || r == 0xFEFF
}
