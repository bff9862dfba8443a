package pattern

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dlclark/regexp2/v2/syntax"
)

// An UnknownFragmentError reports a {{Name}} that no fragment defines.
type UnknownFragmentError struct{ Name string }

func (e *UnknownFragmentError) Error() string { return "unknown fragment {{" + e.Name + "}}" }

// A FragmentError reports a fault in the text of the fragment Name.
type FragmentError struct {
	Name string
	Err  error
}

func (e *FragmentError) Error() string {
	return printable("in fragment {{"+e.Name+"}}: ") + e.Err.Error()
}

func (e *FragmentError) Unwrap() error { return e.Err }

// ErrFolded reports that MaxFolded is passed, by one pattern or by all those of a spec.
var ErrFolded = fmt.Errorf("the ranges that ignore case pass the limit of %d characters; put wide classes in (?-i:...)", MaxFolded)

var (
	errLength   = fmt.Errorf("the pattern is longer than %d bytes with its fragments written out; split it into several rules", maxLength)
	errNesting  = fmt.Errorf("groups and fragments are nested more than %d deep; flatten the pattern", maxNesting)
	errUnrolled = fmt.Errorf("the pattern is longer than %d characters with its counted repeats written out; lower the counts, or use * or +", maxUnrolled)
)

// fixes holds the advice for each of regexp2's faults that does not imply its own.
var fixes = map[syntax.ErrorCode]string{
	syntax.ErrUnterminatedComment:       "close (?# with )",
	syntax.ErrInvalidRepeatSize:         "in {n,m}, n may not exceed m",
	syntax.ErrCaptureGroupOutOfRange:    "use a smaller count or group number",
	syntax.ErrUnexpectedParen:           `write \) for the character`,
	syntax.ErrMissingParen:              `close the group, or write \( for the character`,
	syntax.ErrMissingBrace:              `write a code point as \x{1F600}`,
	syntax.ErrInvalidRepeatOp:           `group the first repeat, as in (?:a*)+, or write \*, \+, \? or \{ for the character`,
	syntax.ErrMissingRepeatArgument:     `write \*, \+, \? or \{ for the character`,
	syntax.ErrTooManyAlternates:         "put a branch's own alternatives in (?:...)",
	syntax.ErrUnrecognizedGrouping:      "groups are (...), (?:...), (?<name>...), (?i:...), (?>...) and lookaround",
	syntax.ErrUndefinedBackRef:          "a pattern and each of its fragments can refer only to their own groups",
	syntax.ErrUndefinedNameRef:          "a pattern and each of its fragments can refer only to their own groups",
	syntax.ErrUndefinedReference:        "a pattern and each of its fragments can refer only to their own groups",
	syntax.ErrIllegalEndEscape:          `write \\ for the character`,
	syntax.ErrIncompleteSlashP:          `write it as \p{L}`,
	syntax.ErrUnknownSlashP:             `use a category such as \p{Lu}, a script such as \p{Greek} or a block such as \p{IsGreek}`,
	syntax.ErrUnrecognizedEscape:        `drop the backslash, or write \\ to match one`,
	syntax.ErrMissingControl:            `write it as \cA`,
	syntax.ErrUnrecognizedControl:       `write it as \cA`,
	syntax.ErrTooFewHex:                 `write a code point as \xE9, \u00E9 or \x{1F600}`,
	syntax.ErrBadClassInCharRange:       `write \- for a hyphen`,
	syntax.ErrShorthandClassInCharRange: `write \- for a hyphen`,
	syntax.ErrUnterminatedBracket:       `close the class, or write \[ for the character`,
	syntax.ErrSubtractionMustBeLast:     `move -[...] to the end, or write \[ for the character`,
	syntax.ErrReversedCharRange:         `swap its ends, or write \- for a hyphen`,
}

// parse is syntax.Parse with errors that leave out the expanded text, which the author never wrote.
func parse(text string) (*syntax.RegexTree, error) {
	tree, err := syntax.Parse(text, syntax.ParseOptions{})
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, syntaxError(fault.Code, fault.Args...)
	}
	return tree, err
}

func syntaxError(code syntax.ErrorCode, args ...any) error {
	message := fmt.Sprintf(string(code), args...)
	if fix := fixes[code]; fix != "" {
		message += "; " + fix
	}
	return errors.New(printable(message))
}

// printable escapes what would break a one-line message.
func printable(message string) string {
	var out strings.Builder
	for _, r := range message {
		if unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// valuedProperties are the names, in their loosest spelling, of the properties
// that need a value. regexp2 accepts one without, and panics when it uses the set.
var valuedProperties = []string{"gcb", "graphemeclusterbreak", "incb", "indicconjunctbreak", "sb", "sentencebreak", "wb", "wordbreak"}

// checkProperty refuses an escape such as \p{Word_Break}.
func checkProperty(escape string) error {
	if len(escape) < len(`\p{wb}`) || !strings.EqualFold(escape[:3], `\p{`) {
		return nil
	}
	name := strings.TrimSuffix(escape[3:], "}")
	if slices.Contains(valuedProperties, strings.ToLower(strings.NewReplacer("_", "", "-", "", " ", "").Replace(name))) {
		return errors.New(printable(fmt.Sprintf(`the property %s needs a value, as in \p{Word_Break=ALetter}`, name)))
	}
	return nil
}
