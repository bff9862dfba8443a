package output

import (
	"os"

	"github.com/fatih/color"
	"golang.org/x/term"
)

// A Style says whether text is coloured. The zero Style is plain.
type Style struct{ colored bool }

// StyleOf returns the style for writing to f: colour on a terminal, unless the
// user has turned it off.
func StyleOf(f *os.File) Style {
	return Style{IsTerminal(f) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Paint returns text with the given attributes, or as it is in the plain style.
func (s Style) Paint(text string, attributes ...color.Attribute) string {
	if !s.colored {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}
