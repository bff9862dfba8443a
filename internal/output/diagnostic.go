package output

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"
)

// A Diagnostic is a message about a place in a file.
type Diagnostic struct {
	File string
	// Line and Col are 0 where the message is about the whole file or line.
	Line, Col int
	Message   string
	Warning   bool
	Note      bool
	Excerpt   Excerpt
}

// An Excerpt is a source line, cut where the caret goes. The zero Excerpt is
// not shown.
type Excerpt struct{ Before, After string }

// ExcerptAt returns the line of src at a position, counted as the scanner does.
func ExcerptAt(src string, line, col int) Excerpt {
	if line < 1 || col < 1 {
		return Excerpt{}
	}
	src = strings.TrimPrefix(src, "\uFEFF")
	for range line - 1 {
		_, src, _ = cutLine(src)
	}
	text, _, _ := cutLine(src)
	for i := range text {
		if col--; col == 0 {
			return Excerpt{text[:i], text[i:]}
		}
	}
	return Excerpt{Before: text}
}

// cutLine cuts text around its first LF, CRLF or lone CR.
func cutLine(text string) (line, rest string, found bool) {
	end := strings.IndexAny(text, "\r\n")
	switch {
	case end < 0:
		return text, "", false
	case strings.HasPrefix(text[end:], "\r\n"):
		return text[:end], text[end+2:], true
	}
	return text[:end], text[end+1:], true
}

// Format returns d as "file:line:col: message", then its source line and a
// caret. Every line ends in a newline.
func (d Diagnostic) Format(style Style) string {
	place := Terminal.String(d.File)
	for _, n := range []int{d.Line, d.Col} {
		if n > 0 {
			place += fmt.Sprint(":", n)
		}
	}
	hue, message := color.FgRed, Terminal.String(d.Message)
	if d.Warning {
		hue, message = color.FgYellow, "warning: "+message
	} else if d.Note {
		hue, message = color.FgCyan, "note: "+message
	}
	text := style.Paint(place+":", color.Bold) + " " + style.Paint(message, hue) + "\n"
	if d.Excerpt == (Excerpt{}) {
		return text
	}
	before, after := d.Excerpt.clipped()
	return text + indent + before + after + "\n" +
		indent + strings.Repeat(" ", uniseg.StringWidth(before)) + style.Paint("^", hue, color.Bold) + "\n"
}

const (
	indent   = "    "
	ellipsis = "..."
	// lineWidth keeps an excerpt from wrapping, which would part it from its caret.
	lineWidth = 80 - len(indent)
	// minAfter is how much is shown from the caret on, if the line has it.
	minAfter = 24
)

// clipped returns the two sides as they are shown, within lineWidth columns.
func (e Excerpt) clipped() (before, after string) {
	// No more than this can show, and a line may be gigabytes long.
	const maxBytes = lineWidth * 8 * utf8.UTFMax
	left := glyphs(strings.TrimPrefix(e.Before[max(0, len(e.Before)-maxBytes):], "\uFEFF"))
	right := glyphs(e.After[:min(len(e.After), maxBytes)])

	slices.Reverse(left)
	left = fit(left, lineWidth-min(minAfter, uniseg.StringWidth(strings.Join(right, ""))))
	slices.Reverse(left)
	before = strings.Join(left, "")
	return before, strings.Join(fit(right, lineWidth-uniseg.StringWidth(before)), "")
}

// glyphs returns what is shown for each character of text. A tab becomes spaces,
// whose width does not depend on the terminal.
func glyphs(text string) []string {
	var shown []string
	for text != "" {
		var glyph string
		glyph, text, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
		shown = append(shown, Terminal.String(strings.ReplaceAll(glyph, "\t", indent)))
	}
	return shown
}

// fit returns glyphs if they fit in width columns, or else a start of them and
// an ellipsis that do.
func fit(glyphs []string, width int) []string {
	used, kept := 0, 0
	for i, glyph := range glyphs {
		if used += uniseg.StringWidth(glyph); used > width {
			return append(glyphs[:kept], ellipsis)
		}
		if used+len(ellipsis) <= width {
			kept = i + 1
		}
	}
	return glyphs
}
