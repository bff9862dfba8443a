package pattern

import (
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"
)

// A step is one construct of a pattern as its author wrote it: a class, an
// escape, a quantifier, a group's opener or closer, a run of plain characters.
type step struct {
	text       string
	start, end int
	// options hold for the step.
	options syntax.RegexOptions
	// opens counts the groups that it opens, and is -1 if it closes one.
	opens int
}

// walk cuts a text that is known to be valid, and calls visit after each step.
func walk(text string, opts Options, visit func(*lexer, step)) *lexer {
	l := &lexer{rest: text, fragments: opts.Fragments, options: opts.inline()}
	for l.rest != "" {
		s := step{start: len(text) - len(l.rest), options: l.options, opens: -len(l.outer)}
		if l.next() != nil {
			break
		}
		s.opens += len(l.outer)
		if opener := text[s.start:]; s.opens > 0 && (strings.HasPrefix(opener, "(?<") && !isLookbehind(opener) || strings.HasPrefix(opener, "(?'")) {
			l.pass(1) // the end of the group's name
		}
		s.end = len(text) - len(l.rest)
		s.text = text[s.start:s.end]
		visit(l, s)
	}
	return l
}

func isLookahead(opener string) bool {
	return strings.HasPrefix(opener, "(?=") || strings.HasPrefix(opener, "(?!")
}

func isLookbehind(opener string) bool {
	return strings.HasPrefix(opener, "(?<=") || strings.HasPrefix(opener, "(?<!")
}
