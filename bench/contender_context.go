package main

import (
	goscanner "go/scanner"
	"go/token"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"
	"github.com/dlclark/regexp2/v2"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/peer"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/spec"
)

// These scanners of Go are for context. They take tens of nanoseconds a token
// or far more, and a call through an iterator adds little to that, so each is
// one iterator that is both timed and checked.

// goKinds finds the kinds of the go grammar.
type goKinds struct {
	names []string
	// byText has the operators and keywords, by their text.
	byText map[string]uint16
}

func newGoKinds(sp *spec.Spec) goKinds {
	kinds := goKinds{sp.Kinds, map[string]uint16{}}
	for _, entry := range sp.Entries {
		if entry.Text != "" {
			kinds.byText[entry.Text] = kinds.named(entry.Kind)
		}
	}
	return kinds
}

// named gives ERROR for a name that is no kind.
func (k goKinds) named(name string) uint16 { return uint16(max(0, slices.Index(k.names, name))) }

func (k goKinds) contender(name string, texts []corpus.Text, tokens func(corpus.Text) iter.Seq[peer.Token]) contender {
	return contender{
		name:  name,
		texts: texts,
		scan: func(text corpus.Text) (d race.Digest) {
			for tok := range tokens(text) {
				d = d.Add(tok.Kind, tok.Text, tok.Offset, tok.Line, tok.Col)
			}
			return d
		},
		tokens: func(text corpus.Text) iter.Seq[race.Token] { return nameKinds(tokens(text), k.names) },
	}
}

// goScanner inserts semicolons.
func goScanner(kinds goKinds, texts []corpus.Text) contender {
	var kindOf [token.TILDE + 1]uint16
	for tok := range kindOf {
		text := token.Token(tok).String()
		kindOf[tok] = max(kinds.byText[text], kinds.named(text))
	}
	kindOf[token.IDENT] = kinds.named("ID")
	raw := kinds.named("RAW_STRING")
	tokens := func(text corpus.Text) iter.Seq[peer.Token] {
		return func(yield func(peer.Token) bool) {
			src := text.String()
			file := token.NewFileSet().AddFile("", -1, len(src))
			var sc goscanner.Scanner
			sc.Init(file, text.Bytes(), nil, 0)
			at := peer.Position{Line: 1, Col: 1}
			for pos, tok, literal := sc.Scan(); tok != token.EOF; pos, tok, literal = sc.Scan() {
				at = advance(at, src[at.Offset:file.Offset(pos)])
				kind, rest := kindOf[tok], src[at.Offset:]
				switch {
				case literal == "":
					literal = tok.String()
				case literal == "\n":
					literal = ""
				case literal[0] == '`': // It has lost its CRs.
					kind, literal = raw, rest[:strings.IndexByte(rest[1:], '`')+2]
				}
				if !yield(peer.Token{Text: literal, Kind: kind, Position: at}) {
					return
				}
			}
		}
	}
	return kinds.contender("go/scanner", texts, tokens)
}

// advance returns the position after text. For go/scanner that is quicker than
// asking its File, whose columns count bytes.
func advance(at peer.Position, text string) peer.Position {
	at.Offset += uint32(len(text))
	for i := range len(text) {
		if c := text[i]; c == '\n' {
			at.Line, at.Col = at.Line+1, 1
		} else if utf8.RuneStart(c) {
			at.Col++
		}
	}
	return at
}

// firstMatchRules is Go for scanners that take the first rule that matches, the
// likeliest first. participle drops the tokens of a rule whose name is in lower case.
func firstMatchRules(kinds goKinds) []lexer.SimpleRule {
	const (
		digits   = `[0-9][0-9_]*`
		exponent = `[eE][+-]?` + digits
		integer  = `0[xX][0-9a-fA-F_]+|0[bBoO][0-7_]+|` + digits
		float    = `0[xX][0-9a-fA-F_.]+[pP][+-]?` + digits + `|(?:` + digits + `\.[0-9_]*|\.` + digits + `)(?:` + exponent + `)?|` + digits + exponent
	)
	var operators []string
	for text := range kinds.byText {
		if !token.IsKeyword(text) {
			operators = append(operators, regexp.QuoteMeta(text))
		}
	}
	// In reverse order an operator stands before its prefixes.
	slices.Sort(operators)
	slices.Reverse(operators)
	return []lexer.SimpleRule{
		{Name: "skipped", Pattern: `[ \t\r\n]+|//[^\n]*|/\*[\s\S]*?\*/`},
		{Name: "ID", Pattern: `[\p{L}_][\p{L}\p{Nd}_]*`},
		{Name: "IMAG", Pattern: `(?:` + float + `|` + integer + `)i`},
		{Name: "FLOAT", Pattern: float},
		{Name: "OPERATOR", Pattern: strings.Join(operators, "|")},
		{Name: "INT", Pattern: integer},
		{Name: "STRING", Pattern: `"[^"\\]*(?:\\.[^"\\]*)*"`},
		{Name: "CHAR", Pattern: `'(?:[^'\\]|\\.)+'`},
		{Name: "RAW_STRING", Pattern: "`[^`]*`"},
	}
}

// classify tells keywords from names, and operators from each other.
func (k goKinds) classify(rule uint16, text string) uint16 {
	if kind, ok := k.byText[text]; ok {
		return kind
	}
	return rule
}

func participle(kinds goKinds, texts []corpus.Text) contender {
	definition := lexer.MustSimple(firstMatchRules(kinds))
	kindOf := map[lexer.TokenType]uint16{}
	for name, symbol := range definition.Symbols() {
		kindOf[symbol] = kinds.named(name)
	}
	// An error ends the tokens early, which the check reports.
	tokens := func(text corpus.Text) iter.Seq[peer.Token] {
		return func(yield func(peer.Token) bool) {
			lex, err := definition.LexString("", text.String())
			if err != nil {
				return
			}
			for tok, err := lex.Next(); err == nil && !tok.EOF(); tok, err = lex.Next() {
				at := peer.Position{Offset: uint32(tok.Pos.Offset), Line: uint32(tok.Pos.Line), Col: uint32(tok.Pos.Column)}
				if !yield(peer.Token{Text: tok.Value, Kind: kinds.classify(kindOf[tok.Type], tok.Value), Position: at}) {
					return
				}
			}
		}
	}
	return kinds.contender("participle", texts, tokens)
}

func plainRegexp2(kinds goKinds, texts []corpus.Text) contender {
	var patterns []*regexp2.Regexp
	var kindOf []uint16
	for _, rule := range firstMatchRules(kinds) {
		patterns = append(patterns, regexp2.MustCompile(`\G(?:`+rule.Pattern+`)`))
		kindOf = append(kindOf, kinds.named(rule.Name))
	}
	tokens := func(text corpus.Text) iter.Seq[peer.Token] {
		return func(yield func(peer.Token) bool) {
			src, runes, at := text.String(), []rune(text.String()), peer.Position{Line: 1, Col: 1}
			for i := 0; i < len(runes); {
				rule, length := firstMatch(patterns, runes, i)
				if length == 0 {
					return
				}
				size := 0
				for _, r := range runes[i : i+length] {
					size += utf8.RuneLen(r)
				}
				matched := src[at.Offset:][:size]
				if rule > 0 && !yield(peer.Token{Text: matched, Kind: kinds.classify(kindOf[rule], matched), Position: at}) {
					return
				}
				i, at = i+length, advance(at, matched)
			}
		}
	}
	return kinds.contender("regexp2", texts, tokens)
}

// firstMatch gives the length 0 if no pattern matches.
func firstMatch(patterns []*regexp2.Regexp, runes []rune, at int) (rule, length int) {
	for rule, pattern := range patterns {
		err := pattern.FindRunesMatches(runes, at, func(match regexp2.MatchView) bool {
			_, length, _ = match.GroupRange(0)
			return false
		})
		if err != nil || length > 0 {
			return rule, length
		}
	}
	return 0, 0
}
