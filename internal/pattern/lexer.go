package pattern

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// A piece is a stretch of a pattern's text.
type piece struct {
	kind pieceKind
	text string
	// For a fragmentUse: the inline options in force, and the groups open around it.
	options syntax.RegexOptions
	depth   int
}

type pieceKind uint8

const (
	verbatim      pieceKind = iota
	fragmentUse             // the name in {{ }}
	unnamedGroup            // a ( that captures
	groupName               // a group's name or number, where it is defined or referred to
	conditionName           // the word in (?(word)...): a group if there is one, or else text to look for
	digitEscape             // \12: a group if there is one, or else a character in octal
)

// A lexer cuts one pattern or fragment into pieces. It knows only where things
// begin and end: enough to find fragments and groups, and to respell what
// regexp2 would read otherwise than .NET. Whatever passes it has no group,
// class or comment left open, and so cannot affect the text around it.
type lexer struct {
	rest      string
	fragments map[string]string
	options   syntax.RegexOptions
	outer     []syntax.RegexOptions // the options outside each open group
	repeated  bool                  // a quantifier came last

	pieces  []piece
	length  int
	deepest int // the most groups open at once
	hints   []string
	ranges  rangeCount
	// atomic names the first construct that forbids backtracking.
	atomic string
	// looksInCondition reports a conditional such as (?(?=a)...).
	looksInCondition bool
}

func lex(text string, opts Options) (*lexer, error) {
	if len(text) > maxLength {
		return nil, errLength
	}
	l := &lexer{rest: text, fragments: opts.Fragments, options: opts.inline()}
	for l.rest != "" {
		if err := l.next(); err != nil {
			return nil, err
		}
		if l.length > maxLength {
			return nil, errLength
		}
		if l.deepest = max(l.deepest, len(l.outer)); l.deepest > maxNesting {
			return nil, errNesting
		}
	}
	if len(l.outer) > 0 {
		return nil, syntaxError(syntax.ErrMissingParen)
	}
	return l, nil
}

func (l *lexer) next() error {
	if skipped, err := l.blank(); skipped || err != nil {
		return err
	}
	if n := quantifierLength(l.rest); n > 0 {
		if l.repeated && l.rest[0] == '+' {
			l.atomic = cmp.Or(l.atomic, "a possessive quantifier")
		}
		l.repeated = true
		l.pass(n)
		return nil
	}
	l.repeated = false
	if name := l.fragmentName(); name != "" {
		l.take(len("{{}}") + len(name))
		l.pieces = append(l.pieces, piece{fragmentUse, name, l.options, len(l.outer)})
		return nil
	}
	switch l.rest[0] {
	case '(':
		return l.openGroup()
	case ')':
		return l.closeGroup()
	case '\\':
		return l.escape()
	case '[':
		return l.characters()
	case '|', '.', '$', '\n':
		l.pass(1) // a step of its own, for walk
		return nil
	}
	l.pass(1 + span(l.rest[1:], func(r rune) bool { return !strings.ContainsRune("\\[(){*+?#|.$\n", r) }))
	return nil
}

// blank passes what regexp2 skips: a comment, or white space under (?x).
func (l *lexer) blank() (skipped bool, err error) {
	spaced := l.options&syntax.IgnorePatternWhitespace != 0
	switch {
	case strings.HasPrefix(l.rest, "(?#"):
		end := strings.IndexByte(l.rest, ')')
		if end < 0 {
			return false, syntaxError(syntax.ErrUnterminatedComment)
		}
		l.pass(end + 1)
	case spaced && l.rest[0] == '#':
		_, l.rest, _ = strings.Cut(l.rest, "\n")
		l.emit(verbatim, " ")
	case spaced && strings.IndexByte(" \t\n\v\f\r", l.rest[0]) >= 0:
		l.pass(1)
	default:
		return false, nil
	}
	return true, nil
}

// fragmentName returns the name in the {{ }} that comes next, if one does.
func (l *lexer) fragmentName() string {
	inside, ok := strings.CutPrefix(l.rest, "{{")
	if !ok {
		return ""
	}
	name := inside[:span(inside, func(r rune) bool { return r != '{' && r != '}' })]
	if !strings.HasPrefix(inside[len(name):], "}}") {
		return ""
	}
	if _, defined := l.fragments[name]; defined || span(name, isDigit) == 0 && span(name, syntax.IsWordChar) == len(name) {
		return name
	}
	return ""
}

func (l *lexer) openGroup() error {
	l.outer = append(l.outer, l.options)
	switch {
	case !strings.HasPrefix(l.rest, "(?"):
		if l.options&syntax.ExplicitCapture == 0 {
			l.emit(unnamedGroup, l.take(1))
		} else {
			l.pass(1)
		}
	case l.accept("(?>"):
		l.atomic = cmp.Or(l.atomic, "an atomic group")
	case l.accept("(?="), l.accept("(?!"), l.accept("(?<="), l.accept("(?<!"):
	case l.accept("(?<"), l.accept("(?'"):
		l.emit(groupName, l.take(nameLength(l.rest)))
		if l.accept("-") {
			l.emit(groupName, l.take(nameLength(l.rest)))
		}
	case strings.HasPrefix(l.rest, "(?("):
		l.condition()
	default:
		return l.inlineOptions()
	}
	return nil
}

func (l *lexer) condition() {
	l.pass(len("(?"))
	if strings.HasPrefix(l.rest, "(?") {
		l.looksInCondition = true
		return
	}
	l.pass(1)
	l.outer = append(l.outer, l.options)
	if n := nameLength(l.rest); strings.HasPrefix(l.rest[n:], ")") {
		l.emit(conditionName, l.take(n))
	}
}

var optionLetters = map[rune]syntax.RegexOptions{
	'i': syntax.IgnoreCase,
	'm': syntax.Multiline,
	'n': syntax.ExplicitCapture,
	's': syntax.Singleline,
	'x': syntax.IgnorePatternWhitespace,
}

// inlineOptions passes (?i-s) or (?i-s: and so also (?: .
func (l *lexer) inlineOptions() error {
	end := len("(?") + span(l.rest[2:], func(r rune) bool { return strings.ContainsRune("imnsxuIMNSXU+-", r) })
	switch {
	case strings.HasPrefix(l.rest[end:], ")"):
		l.outer = l.outer[:len(l.outer)-1]
	case !strings.HasPrefix(l.rest[end:], ":"):
		return syntaxError(syntax.ErrUnrecognizedGrouping, l.rest[1:end+charLength(l.rest[end:])])
	}
	off := false
	for _, letter := range l.rest[2:end] {
		switch {
		case letter == '-' || letter == '+':
			off = letter == '-'
		case off:
			l.options &^= optionLetters[unicode.ToLower(letter)]
		default:
			l.options |= optionLetters[unicode.ToLower(letter)]
		}
	}
	l.pass(end + 1)
	return nil
}

func (l *lexer) closeGroup() error {
	last := len(l.outer) - 1
	if last < 0 {
		return syntaxError(syntax.ErrUnexpectedParen)
	}
	l.options, l.outer = l.outer[last], l.outer[:last]
	l.pass(1)
	return nil
}

func (l *lexer) escape() error {
	switch {
	case l.rest == `\`:
		return syntaxError(syntax.ErrIllegalEndEscape)
	case l.rest[1] == 'Q':
		l.emit(verbatim, `\Q`+l.quoted()+`\E`)
	case l.accept(`\R`):
		l.atomic = cmp.Or(l.atomic, `\R`)
	case '1' <= l.rest[1] && l.rest[1] <= '9':
		l.emit(digitEscape, l.take(1+span(l.rest[1:], isDigit)))
	case l.reference(`\k<`, ">"), l.reference(`\k'`, "'"), l.reference(`\<`, ">"), l.reference(`\'`, "'"):
	default:
		return l.characters()
	}
	return nil
}

func (l *lexer) reference(opener, closer string) bool {
	inside, ok := strings.CutPrefix(l.rest, opener)
	if !ok {
		return false
	}
	n := nameLength(inside)
	if n == 0 || !strings.HasPrefix(inside[n:], closer) {
		return false
	}
	l.pass(len(opener))
	l.emit(groupName, l.take(n))
	l.pass(len(closer))
	return true
}

// quoted takes \Q...\E, which the end of the text may close, and returns the inside.
func (l *lexer) quoted() (inside string) {
	inside, l.rest, _ = strings.Cut(l.rest[len(`\Q`):], `\E`)
	return inside
}

func (l *lexer) take(n int) string {
	taken := l.rest[:n]
	l.rest = l.rest[n:]
	return taken
}

func (l *lexer) pass(n int) { l.emit(verbatim, l.take(n)) }

func (l *lexer) accept(prefix string) bool {
	found := strings.HasPrefix(l.rest, prefix)
	if found {
		l.pass(len(prefix))
	}
	return found
}

func (l *lexer) emit(kind pieceKind, text string) {
	if text != "" {
		l.pieces = append(l.pieces, piece{kind: kind, text: text})
		l.length += len(text)
	}
}

// The functions below measure, in bytes, what text starts with.

func span(text string, member func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, member))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func charLength(text string) int {
	_, n := utf8.DecodeRuneInString(text)
	return n
}

func nameLength(text string) int {
	return cmp.Or(span(text, isDigit), span(text, syntax.IsWordChar))
}

func quantifierLength(text string) int {
	if text != "" && strings.IndexByte("*+?", text[0]) >= 0 {
		return 1
	}
	counts, ok := strings.CutPrefix(text, "{")
	least := span(counts, isDigit)
	if !ok || least == 0 {
		return 0
	}
	rest := strings.TrimLeftFunc(strings.TrimPrefix(counts[least:], ","), isDigit)
	if !strings.HasPrefix(rest, "}") {
		return 0
	}
	return len(text) - len(rest) + 1
}

// escapeLength measures an escape that stands for characters, or for an anchor.
func escapeLength(text string) int {
	n := 1 + charLength(text[1:])
	rest := text[n:]
	digits := func(most int, of string) int {
		return span(rest[:min(most, len(rest))], func(r rune) bool { return strings.ContainsRune(of, r) })
	}
	const hex = "0123456789abcdefABCDEF"
	switch letter := text[1:n]; letter {
	case "p", "P", "x":
		if inside, ok := strings.CutPrefix(rest, "{"); ok {
			inside = strings.TrimLeftFunc(inside, func(r rune) bool { return syntax.IsWordChar(r) || r == '-' || r == '=' })
			return len(text) - len(strings.TrimPrefix(inside, "}"))
		}
		if letter == "x" {
			return n + digits(2, hex)
		}
		return n + charLength(rest)
	case "c":
		return n + charLength(rest)
	case "u":
		return n + digits(4, hex)
	case "0", "1", "2", "3", "4", "5", "6", "7":
		return n + digits(2, "01234567")
	}
	return n
}
