package ebnf

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	// maxNesting bounds the recursion over a rule's parentheses.
	maxNesting = 100
	// The parser's tables grow with terms times terminals. PostgreSQL's
	// language, one of the largest, has about 500 keywords.
	maxTerms     = 50_000
	maxTerminals = 2_000
)

// A Source is a rule as written.
type Source struct {
	Name, Text string
	// Refused reports that the text is lost to a fault that is already known.
	Refused bool
}

// A Vocabulary says which tokens the names and quoted texts of a rule stand for.
type Vocabulary interface {
	Named(name string) ([]Tokens, error)
	Quoted(text string) ([]Tokens, error)
}

// A Fault is a reason to refuse the rules.
type Fault struct {
	// Source is the index of the rule, and Offset counts bytes in its text.
	Source, Offset int
	Message        string
}

// WholeRule is the Offset of a fault that has no place within its rule.
const WholeRule = -1

// Compile returns the grammar of one or more rules, or all their faults.
func Compile(sources []Source, vocabulary Vocabulary) (*Grammar, []Fault) {
	c := &compiler{vocabulary: vocabulary, rules: map[string]int{}, terminals: map[string]int{}}
	for i, source := range sources {
		c.rules[source.Name] = i
		c.Rules = append(c.Rules, Rule{Name: source.Name, source: i})
	}
	for i, source := range sources {
		c.readRule(i, source)
		if c.terms > maxTerms || len(c.Terminals) > maxTerminals {
			return nil, []Fault{{i, WholeRule, fmt.Sprintf(
				"the syntax passes the limit of %d terms or of %d different tokens; let tokens share a kind", maxTerms, maxTerminals)}}
		}
	}
	c.faults = append(c.faults, c.check()...)
	if len(c.faults) > 0 {
		slices.SortStableFunc(c.faults, func(a, b Fault) int {
			return cmp.Or(a.Source-b.Source, a.Offset-b.Offset)
		})
		return nil, c.faults
	}
	return &c.Grammar, nil
}

type compiler struct {
	Grammar
	vocabulary Vocabulary
	rules      map[string]int // by name
	terminals  map[string]int // by label
	terms      int
	faults     []Fault

	source    int // the rule being read
	text      string
	offset    int
	abandoned bool
}

var (
	namePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[\pL\p{Nd}_]+`)
	})
	quotedPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)^(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')`)
	})
	unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\n`, "\n", `\r`, "\r", `\t`, "\t")
)

func (c *compiler) readRule(index int, source Source) {
	c.source, c.text, c.offset, c.abandoned = index, source.Text, 0, source.Refused
	groups := len(c.Rules)
	alternatives := c.choice(0)
	if c.offset < len(c.text) {
		c.abandon(c.offset, "this ) closes nothing; to match the character, write \")\"")
	}
	if c.abandoned {
		// One token stands in for the rule, so that the others are still checked.
		c.Rules, alternatives = c.Rules[:groups], [][]Term{{{Role: Leaf}}}
	}
	c.Rules[index].Alternatives = alternatives
}

func (c *compiler) fault(offset int, format string, args ...any) {
	if !c.abandoned {
		c.faults = append(c.faults, Fault{c.source, offset, fmt.Sprintf(format, args...)})
	}
}

// abandon reports a fault after which the rest of the rule makes no sense.
func (c *compiler) abandon(offset int, format string, args ...any) {
	c.fault(offset, format, args...)
	c.offset, c.abandoned = len(c.text), true
}

// at skips white space and reports whether one of the characters is next.
func (c *compiler) at(characters string) bool {
	rest := strings.TrimLeftFunc(c.text[c.offset:], unicode.IsSpace)
	c.offset = len(c.text) - len(rest)
	return rest != "" && strings.Contains(characters, rest[:1])
}

// take consumes and returns the next character if it is one of those given.
func (c *compiler) take(characters string) string {
	if !c.at(characters) {
		return ""
	}
	c.offset++
	return c.text[c.offset-1 : c.offset]
}

func (c *compiler) choice(depth int) [][]Term {
	var alternatives [][]Term
	for {
		var sequence []Term
		for !c.at("|)") && c.offset < len(c.text) && c.terms <= maxTerms {
			sequence = append(sequence, c.suffixed(depth)...)
		}
		alternatives = append(alternatives, sequence)
		if c.take("|") == "" {
			return alternatives
		}
		c.terms++
	}
}

// suffixed reads an atom, its mark and its repetition, in either order.
func (c *compiler) suffixed(depth int) []Term {
	start, groups := c.offset, len(c.Rules)
	alternatives := c.atom(depth)
	mark := c.take("^!")
	repetition := c.take("?*+")
	if mark == "" {
		mark = c.take("^!")
	}
	if c.at("^!?*+") {
		c.abandon(c.offset, "a term takes at most one of ^ and !, and one of ?, * and +")
	}
	if mark != "" {
		c.applyMark(start, mark, alternatives, c.Rules[groups:])
	}
	return c.group(start, alternatives, repetition)
}

func (c *compiler) atom(depth int) [][]Term {
	c.terms++
	start, rest := c.offset, c.text[c.offset:]
	if c.take("(") != "" {
		if depth == maxNesting {
			c.abandon(start, "parentheses are nested more than %d deep; give a part a rule of its own", maxNesting)
		}
		alternatives := c.choice(depth + 1)
		if c.take(")") == "" {
			c.abandon(start, "this ( is never closed; to match the character, write \"(\"")
		}
		return alternatives
	}
	if name := namePattern().FindString(rest); name != "" {
		c.offset += len(name)
		if rule, ok := c.rules[name]; ok {
			return [][]Term{{{Call, rule}}}
		}
		return c.terminal(start, name, name, c.vocabulary.Named)
	}
	if quoted := quotedPattern().FindString(rest); quoted != "" {
		c.offset += len(quoted)
		text := unescaper.Replace(quoted[1 : len(quoted)-1])
		return c.terminal(start, strconv.Quote(text), text, c.vocabulary.Quoted)
	}
	if first, _ := utf8.DecodeRuneInString(rest); first == '"' || first == '\'' {
		c.abandon(start, `this quoted text is never closed; inside it, write a backslash as \\`)
	} else {
		c.abandon(start, "expected a name, a quoted text or (; to match this character, write %q", string(first))
	}
	return [][]Term{nil}
}

func (c *compiler) terminal(offset int, label, key string, resolve func(string) ([]Tokens, error)) [][]Term {
	index, known := c.terminals[label]
	if !known {
		index = len(c.Terminals)
		tokens, err := resolve(key)
		if err != nil {
			c.fault(offset, "%v", err)
		}
		c.terminals[label] = index
		c.Terminals = append(c.Terminals, Terminal{label, tokens})
	}
	return [][]Term{{{Leaf, index}}}
}

// applyMark marks every token of an atom, whose inner groups are given too.
func (c *compiler) applyMark(offset int, mark string, alternatives [][]Term, groups []Rule) {
	role := map[string]Role{"^": Root, "!": Drop}[mark]
	sequences := slices.Clone(alternatives)
	for _, group := range groups {
		sequences = append(sequences, group.Alternatives...)
	}
	for _, sequence := range sequences {
		for i, term := range sequence {
			if term.Role != Call {
				sequence[i].Role = role
			} else if rule := c.Rules[term.Index]; !rule.Group {
				c.fault(offset, "%s applies to tokens, and %s is a rule; write its tokens here, as in (A | B)%[1]s", mark, rule.Name)
				return
			}
		}
	}
}

// group returns terms that match the alternatives as often as repetition says.
// Repetition becomes left recursion, which an Earley parser handles best.
func (c *compiler) group(offset int, alternatives [][]Term, repetition string) []Term {
	if repetition == "" && len(alternatives) == 1 {
		return alternatives[0]
	}
	self := []Term{{Call, len(c.Rules)}}
	rule := Rule{Name: c.Rules[c.source].Name, Group: true, source: c.source, offset: offset}
	for _, sequence := range alternatives {
		if repetition != "*" {
			rule.Alternatives = append(rule.Alternatives, sequence)
		}
		if repetition == "*" || repetition == "+" {
			rule.Alternatives = append(rule.Alternatives, slices.Concat(self, sequence))
		}
	}
	if repetition == "*" || repetition == "?" {
		rule.Alternatives = append(rule.Alternatives, nil)
	}
	c.Rules = append(c.Rules, rule)
	return self
}
