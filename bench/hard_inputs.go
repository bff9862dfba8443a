package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A hardInput is of a sort that makes some scanners hang, crash or miscount.
type hardInput struct {
	name, spec string
	// size is what make is given. Unless fixed is set, it is given ten times that too.
	size  int
	fixed bool
	// seconds is the bound on time, if it is not the usual one.
	seconds float64
	make    func(size int) (src string, want ending)
	// mayGiveUp is a rule that may end in an error that names it, from the size giveUpFrom on.
	mayGiveUp  string
	giveUpFrom int
}

// An ending is how many tokens an input has, and how the last is printed.
type ending struct {
	tokens int
	last   string
}

func endsIn(tokens int, kind string, line, col int, text string) ending {
	return ending{tokens, fmt.Sprintf("%s (Line: %d, Col: %d): %s", kind, line, col, text)}
}

// beforeName puts a name after a long token of ASCII, to show where that ended.
func beforeName(tokens int, long string) (string, ending) {
	return long + " x", endsIn(tokens+1, "ID", 1, len(long)+2, "x")
}

const (
	manyStates = `other: {BITS: '[01]*1[01]{24}', BIT: '[01]'}`
	digitCount = 60
)

var hardInputs = []hardInput{
	{
		name: "`-` beside `-+>` on 2,000,000 dashes", size: 2_000_000,
		spec: `{operators: {MINUS: '-'}, other: {ARROW: '-+>'}}`,
		make: func(n int) (string, ending) { return strings.Repeat("-", n), endsIn(n, "MINUS", 1, n, "-") },
	},
	{
		name: "a string of 12 MB", size: 12_000_000,
		spec: `other: {ID: x, STRING: '"(?:[^"\\]|\\.)*"'}`,
		make: func(n int) (string, ending) { return beforeName(1, quoted(n)) },
	},
	{
		name: "a token of 1 MB with a backreference", size: 1_000_000, mayGiveUp: "TAGGED", giveUpFrom: 2 << 20,
		spec: `other: {ID: x, TAGGED: '(\$[a-z]*\$)[\s\S]*?\1'}`,
		make: func(n int) (string, ending) { return beforeName(1, "$tag$"+strings.Repeat("a $t text ", n/10)+"$tag$") },
	},
	{
		// Ten times this is past the limit of regexp2's stack.
		name: "a token of 1 MB with a backreference and a choice for each character", size: 1_000_000, fixed: true,
		spec: `other: {ID: x, STRING: '(["''])(?:[^"''\\]|\\.)*\1'}`,
		make: func(n int) (string, ending) { return beforeName(1, quoted(n)) },
	},
	{
		name: "comments nested 1,000,000 deep", size: 1_000_000,
		spec: `{comments: {block: {start: '/*', end: '*/', nested: true}}, other: {ID: x}}`,
		make: func(n int) (string, ending) { return beforeName(0, strings.Repeat("/*", n)+strings.Repeat("*/", n)) },
	},
	{
		name: "3,000,000 non-ASCII tokens on one line", size: 3_000_000,
		spec: `other: {ID: '\p{L}+'}`,
		make: func(n int) (string, ending) { return strings.Repeat("é字 ", n), endsIn(n, "ID", 1, 3*n-2, "é字") },
	},
	{
		name: "`[01]*1[01]{24}` loaded for one line", size: 1, fixed: true, seconds: 1,
		spec: manyStates, make: bitLines,
	},
	{
		name: "`[01]*1[01]{24}` on 10,000 lines", size: 10_000,
		spec: manyStates, make: bitLines,
	},
	{
		name: "`(?:[0-9]+_?)+L` on 60 digits", size: digitCount,
		spec: `other: {LONG: '(?:[0-9]+_?)+L', INT: '[0-9]+'}`,
		make: func(n int) (string, ending) {
			digits := strings.Repeat("7", n)
			return digits, endsIn(1, "INT", 1, 1, digits)
		},
	},
	{
		name: "the same with a backreference, on 50 such numbers", size: 50, mayGiveUp: "LONG",
		spec: `other: {LONG: '([0-9]+_?)+L\1', INT: '[0-9]+'}`,
		make: func(n int) (string, ending) {
			digits := strings.Repeat("7", digitCount)
			return strings.Repeat(digits+"\n", n), endsIn(n, "INT", n, 1, digits)
		},
	},
}

func quoted(size int) string { return `"` + strings.Repeat(`some \"te `, size/10) + `"` }

// bitLines gives random lines that are one token each.
func bitLines(n int) (string, ending) {
	var src strings.Builder
	var line string
	random := rand.New(rand.NewPCG(1, 1))
	for range n {
		line = fmt.Sprintf("%040b1%024b", random.Uint64N(1<<40), random.Uint64N(1<<24))
		src.WriteString(line + "\n")
	}
	return src.String(), endsIn(n, "BITS", n, 1, line)
}
