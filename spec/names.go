package spec

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// characterNames is fixed: programs depend on the kinds made from it.
var characterNames = map[rune]string{
	'!': "BANG", '"': "DQUOTE", '#': "HASH", '$': "DOLLAR", '%': "PERCENT", '&': "AMP", '\'': "QUOTE",
	'(': "LPAREN", ')': "RPAREN", '*': "STAR", '+': "PLUS", ',': "COMMA", '-': "MINUS", '.': "DOT",
	'/': "SLASH", ':': "COLON", ';': "SEMI", '<': "LT", '=': "EQ", '>': "GT", '?': "QUESTION", '@': "AT",
	'[': "LBRACKET", '\\': "BACKSLASH", ']': "RBRACKET", '^': "CARET", '`': "BACKTICK",
	'{': "LBRACE", '|': "PIPE", '}': "RBRACE", '~': "TILDE",
	' ': "SPACE", '\t': "TAB", '\n': "LF", '\r': "CR",
}

// generatedName spells out a text: KW_IF, OP_PLUS_EQ, OP_BANG_IS, OP_U2192.
func generatedName(class Class, text string) string {
	var name strings.Builder
	if class == Keyword {
		name.WriteString("KW")
	} else {
		name.WriteString("OP")
	}
	inWord := false
	for i, c := range text {
		isWord := inName(c)
		if inWord && (c == '-' || c == ' ') && startsWord(text[i+1:]) {
			inWord = false // end-if is KW_END_IF
			continue
		}
		if !isWord || !inWord {
			name.WriteByte('_')
		}
		switch inWord = isWord; {
		case isWord:
			name.WriteRune(unicode.ToUpper(c))
		case characterNames[c] != "":
			name.WriteString(characterNames[c])
		default:
			fmt.Fprintf(&name, "U%04X", c)
		}
	}
	return name.String()
}

// isName reports that text can stand for a kind in tests, syntax rules and generated code.
func isName(text string) bool {
	return startsWord(text) && strings.TrimFunc(text, inName) == ""
}

func inName(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }

// startsWord reports that text starts with a letter or _.
func startsWord(text string) bool {
	for _, c := range text {
		return c == '_' || unicode.IsLetter(c)
	}
	return false
}

// nameListed names the entries of own that stood in plain lists. One text gets
// one name throughout a spec, and a name that is taken gets a number: self and
// Self are KW_SELF and KW_SELF_2.
func nameListed(inherited, own []*entryDraft) {
	type literal struct {
		class Class
		text  string
	}
	all := slices.Concat(inherited, own)
	taken := make(map[string]bool, len(all))
	names := make(map[literal]string, len(all))
	for _, e := range all {
		if e.Name == "" {
			continue
		}
		taken[e.Name] = true
		if e.Class != Rule && (e.listed || e.Name == generatedName(e.Class, e.source.text)) {
			names[literal{e.Class, e.source.text}] = e.Name
		}
	}
	// A text may stand in a list again after an entry with a condition.
	conditional := map[entryKey]bool{}
	numbers := map[string]int{}
	for _, e := range own {
		if !e.listed || e.source.text == "" {
			continue
		}
		text := literal{e.Class, e.source.text}
		if e.Name = names[text]; e.Name == "" || conditional[e.key()] {
			base := generatedName(e.Class, e.source.text)
			for e.Name = base; taken[e.Name]; numbers[base]++ {
				e.Name = fmt.Sprintf("%s_%d", base, numbers[base]+2)
			}
			taken[e.Name] = true
		}
		if names[text] == "" {
			names[text] = e.Name
		}
		if !e.when.always() {
			conditional[e.key()] = true
		}
	}
}
