package output

import (
	"encoding/binary"
	"slices"
	"strconv"
)

// A window is spare room after a buffer's end. Short texts are put there as
// whole words, whose excess the next text overwrites: that needs no call, no
// branch on a length and, with a byte for an index, no bounds check.
type window [256 + 32]byte

func windowAfter(dst []byte) ([]byte, *window) {
	dst = slices.Grow(dst, len(window{}))
	return dst, (*window)(dst[len(dst) : len(dst)+len(window{})])
}

// A field writes a label and a number. The numbers of one token are near those
// of the last, so it keeps the label and the thousands as text, and looks up the
// last three digits.
type field struct {
	label string // of at most 25 bytes
	base  uint32
	head  [2][16]byte
	size  uint8
	units *[1000]uint32
}

// An entry of these tables holds up to three digits, and their count in its top byte.
var bareUnits, paddedUnits = func() (bare, padded [1000]uint32) {
	for n := range uint32(1000) {
		digits := '0' + n/100 | ('0'+n/10%10)<<8 | ('0'+n%10)<<16
		padded[n] = digits | 3<<24
		switch {
		case n < 10:
			bare[n] = digits>>16 | 1<<24
		case n < 100:
			bare[n] = digits>>8 | 2<<24
		default:
			bare[n] = padded[n]
		}
	}
	return bare, padded
}()

func newField(label string) field {
	f := field{label: label}
	f.rebase(0)
	return f
}

// reach must come before numeral.
func (f *field) reach(n uint32) {
	if uint64(n)-uint64(f.base) >= 1000 {
		f.rebase(n)
	}
}

func (f *field) rebase(n uint32) {
	var room [32]byte
	head := append(room[:0], f.label...)
	if f.base, f.units = n-n%1000, &bareUnits; n >= 1000 {
		head, f.units = strconv.AppendUint(head, uint64(n/1000), 10), &paddedUnits
	}
	f.head, f.size = [2][16]byte{[16]byte(room[:]), [16]byte(room[16:])}, uint8(len(head))
}

// A numeral is the last digits of a number, and where in its field they go.
type numeral struct {
	units uint32
	start uint8
}

// numeral is apart from put so that a line's loads can all come before its
// stores, for which they would otherwise wait.
func (f *field) numeral(n uint32) numeral { return numeral{f.units[n-f.base], f.size} }

// put writes the label and n at w[at], and returns where they end.
func (f *field) put(w *window, at uint8, n numeral) uint8 {
	*(*[16]byte)(w[at:]) = f.head[0]
	*(*[16]byte)(w[16:][at:]) = f.head[1]
	binary.LittleEndian.PutUint32(w[at+n.start:], n.units)
	return at + n.start + uint8(n.units>>24)
}
