package conformance

import (
	"slices"
	"strings"
)

const (
	// longToken is more than a window of the bulk path.
	longToken = 20_000
	// longLine is more columns than 16 bits count.
	longLine = 70_000
)

var noise = []string{
	"\r", "\n", "\r\n", "\t", "\f", " ", "\x00", "\uFEFF", "\xff", "\xc3", "\xe2\x82", "\x80", "\xed\xa0\x80", "\xc0\xaf", "\xf0\x9f\x99",
	"é", "🙂", "\u0301", "\u0085", "?", "@", "~", "<a", "\"", "\\", "_", "a", "1", "(", ")", "/*", "*/",
}

// A writer writes text in a language, mostly from the tokens of the mode that a scanner would be in.
type writer struct {
	*language
	choose chooser
	text   strings.Builder
	open   []*mode
	// The odds, one in so many, of noise, of no space after a token, and of a change of mode.
	noiseOdds, glueOdds, modeOdds int
	lineEnds                      []string
	margin                        string
}

func (l *language) newWriter(choose chooser) *writer {
	w := &writer{
		language:  l,
		choose:    choose,
		open:      []*mode{l.modes[0]},
		noiseOdds: pick(choose, 5000, 300, 20, 4),
		glueOdds:  pick(choose, 100, 10, 2),
		modeOdds:  pick(choose, 1, 1, 50),
		lineEnds:  pick(choose, []string{"\n"}, []string{"\n"}, []string{"\r\n"}, []string{"\n", "\r\n", "\r"}),
	}
	if choose.oneIn(8) {
		w.text.WriteString("\uFEFF")
	}
	return w
}

// smallText returns a few lines, perhaps cut short inside a token or a character.
func (l *language) smallText(choose chooser) string {
	w := l.newWriter(choose)
	for range choose(40) {
		w.writeNext()
	}
	text := w.text.String()
	return text[:len(text)-min(len(text), pick(choose, 0, 0, 1, 2))]
}

func (l *language) plainText(choose chooser, size int) string {
	w := l.newWriter(choose)
	w.writeUpTo(size)
	return w.text.String()
}

// largeText returns at least size bytes, now and then with a very long token or line among them.
func (l *language) largeText(choose chooser, size int) string {
	w := l.newWriter(choose)
	w.writeUpTo(choose(size))
	switch n := choose(16); {
	case l.reachesFar:
	case n == 10:
		token := w.token()
		for tries := 0; tries < 50 && !strings.Contains(token, "z"); tries++ {
			w.text.WriteString(token + " ")
			token = w.token()
		}
		w.text.WriteString(strings.Replace(token, "z", strings.Repeat("z", longToken), 1))
	case n == 11:
		for end := w.text.Len() + longLine; w.text.Len() < end; {
			w.text.WriteString(withoutLineEnds.Replace(w.token()) + " ")
		}
	}
	w.writeUpTo(max(size, w.text.Len()+size/4))
	return w.text.String()
}

var withoutLineEnds = strings.NewReplacer("\r", "", "\n", "")

func (w *writer) writeUpTo(size int) {
	for w.text.Len() < size {
		w.writeNext()
	}
}

func (w *writer) writeNext() {
	switch {
	case w.choose.oneIn(w.noiseOdds):
		w.text.WriteString(pick(w.choose, noise...))
	case w.choose.oneIn(6):
		w.writeLineEnd()
	default:
		w.text.WriteString(w.token())
		if !w.choose.oneIn(w.glueOdds) {
			w.text.WriteString(w.open[len(w.open)-1].space.sample(w.choose))
		}
	}
}

func (w *writer) writeLineEnd() {
	if w.choose.oneIn(6) {
		w.text.WriteString(w.continuation)
	}
	switch w.choose(8) {
	case 5:
		w.margin += pick(w.choose, "  ", " ", "\t")
	case 6:
		w.margin = w.margin[:w.choose(len(w.margin)+1)]
	case 7:
		w.margin = ""
	}
	w.text.WriteString(pick(w.choose, w.lineEnds...) + w.margin)
}

func (w *writer) token() string {
	md := w.open[len(w.open)-1]
	for md.include != nil && w.choose.oneIn(2) {
		md = md.include
	}
	e := pick(w.choose, md.vocabulary...)
	if (e.pop || e.push != nil) && !w.choose.oneIn(w.modeOdds) {
		return ""
	}
	if e.pop && len(w.open) > 1 {
		w.open = w.open[:len(w.open)-1]
	}
	if e.push != nil {
		w.open = append(w.open, e.push)
	}
	return e.sample(w.choose)
}

// mutate returns text with a few stretches dropped, repeated or replaced by noise.
func mutate(choose chooser, text string) string {
	data := []byte(text)
	for range 1 + choose(3+len(text)/500) {
		from := choose(len(data) + 1)
		to := min(len(data), from+choose(12))
		stretch := string(data[from:to])
		data = slices.Replace(data, from, to, []byte(pick(choose, "", stretch+stretch, pick(choose, noise...), stretch+pick(choose, noise...)))...)
	}
	return string(data)
}
