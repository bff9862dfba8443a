package pattern

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/internal/backtrack"
	"github.com/scangen/scangen/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m, 3000) }

var (
	atoms = []string{
		"a", "b", "a", "b", "ab", "", "A", "-", "é", `\n`, ".", "[ab]", "[^a]", `[^\n-]`, `\w`, `\W`, `\s`, `\d`, `[\w-[a]]`,
		`\b`, `\B`, "^", "$", `\A`, `\z`, `\Z`, "(?i)", "(?m)", "(?s)", "(?!)",
	}
	irregularAtoms = []string{`\1`, `\G`, `\R`, `\X`, "a*+", "(?<-1>b)", "(?(1)a|b)", "(?(?=a)ab|b)"}
	groups         = []string{"(?:", "(?:", "(?:", "(?:", "(", "(?=", "(?!", "(?<=", "(?<!", "(?i:", "(?m:"}
	quantifiers    = []string{"", "", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}", "{1,2}", "{2,}", "{2,3}", "{0,2}?", "{1,3}?", "{2,}?"}
	inputs         = rapid.SliceOfN(rapid.SampledFrom([]rune("aaaabbbA-é1 \n\r")), 0, 8)
)

func drawPattern(t *rapid.T, depth int, irregular bool) string {
	branches := make([]string, rapid.SampledFrom([]int{1, 1, 2, 3}).Draw(t, "branches"))
	for i := range branches {
		for range rapid.IntRange(1, 3).Draw(t, "items") {
			var item string
			switch choice := rapid.IntRange(0, 9).Draw(t, "choice"); {
			case irregular && choice == 9:
				item = "(?:" + rapid.SampledFrom(irregularAtoms).Draw(t, "atom") + ")"
			case irregular && choice == 8 && depth > 0:
				item = "(?>" + drawPattern(t, depth-1, irregular) + ")"
			case choice >= 5 && depth > 0:
				item = rapid.SampledFrom(groups).Draw(t, "group") + drawPattern(t, depth-1, irregular) + ")"
			default:
				item = rapid.SampledFrom(atoms).Draw(t, "atom")
			}
			if item != "" && (!strings.HasPrefix(item, "(?") || len(item) > len("(?i)")) {
				item += rapid.SampledFrom(quantifiers).Draw(t, "quantifier")
			}
			branches[i] += item
		}
	}
	return strings.Join(branches, "|")
}

func agreesWithRegexp2(t *rapid.T) {
	irregular := rapid.IntRange(0, 3).Draw(t, "irregular") == 3
	source := drawPattern(t, rapid.IntRange(1, 3).Draw(t, "depth"), irregular)
	if irregular {
		source = "(a?)(?:" + source + ")"
	}
	p := mustCompile(t, source, Options{})
	openers := []*Node{Literal("ab", true), Literal("b", false)}
	specific := p.AlwaysBeginsWith(openers)
	for range 6 {
		text := inputs.Draw(t, "input")
		for at := range len(text) + 1 {
			length := checkedMatch(t, p, text, at)
			opens := func(opener *Node) bool { return len((&matcher{text: text}).ends(opener, at)) > 0 }
			if specific && length > 0 && !opens(openers[0]) && !opens(openers[1]) {
				t.Fatalf("%#q matches %q at %d, where no opener stands", source, string(text), at)
			}
		}
	}
}

func TestAgreesWithRegexp2(t *testing.T) { rapid.Check(t, agreesWithRegexp2) }

// FuzzTree explores well-formed patterns.
func FuzzTree(f *testing.F) {
	f.Add([]byte(strings.Repeat("each eight bytes make one choice ", 200)))
	f.Fuzz(rapid.MakeFuzz(agreesWithRegexp2))
}

// keepsMeaning checks that any text at all is read as regexp2 reads it, alone and as a fragment.
func keepsMeaning(t failer, source, input string) {
	text := []rune(input)
	p, err := Compile(source, Options{})
	if err != nil && strings.ContainsAny(err.Error(), "\r\n") {
		t.Fatalf("%#q: the error is not one line: %q", source, err)
	}
	if err == nil {
		checkedMatch(t, p, text, len(text)/2)
	}
	respelled := strings.Contains(source, "-[") && strings.ContainsAny(source, "iI")
	for _, mark := range []string{"{{", "{Is", `\uD`, `\ud`, `\-`} {
		respelled = respelled || strings.Contains(source, mark)
	}
	if err != nil && strings.Contains(err.Error(), "needs a value") {
		return // regexp2 accepts it, only to panic later
	}
	if respelled || err == errUnrolled || err == errNesting || err == errLength { //nolint:errorlint // Compile returns these bare.
		return
	}
	if _, bareErr := parse(source); (err == nil) != (bareErr == nil) {
		t.Fatalf("%#q: Compile says %v, and regexp2 %v", source, err, bareErr)
	}
	if err != nil {
		return
	}
	closeQuote := ""
	if _, err := parse(source + `\E`); err == nil {
		closeQuote = `\E`
	}
	want := regexp2Match(t, backtrack.NewRegexp(`\G(?:`+source+closeQuote+"(?x)\n)"), text, 0)
	if got := checkedMatch(t, p, text, 0); got != want {
		t.Fatalf("%#q as %#q on %q: length %d, want %d", source, p.Anchored, input, got, want)
	}
	// The groups around the fragment must not be taken for its own.
	around := "(?<a>)" + strings.Repeat("()", 12) + "(?x){{F}}"
	p, err = Compile(around, Options{Fragments: map[string]string{"F": source}})
	if err == errNesting || err == errLength || err == errUnrolled || strings.Contains(source, "(?(?") { //nolint:errorlint // As above.
		return
	}
	if err != nil {
		t.Fatalf("%#q as a fragment: %v", source, err)
	}
	if got := checkedMatch(t, p, text, 0); got != want {
		t.Fatalf("%#q as a fragment, %#q, on %q: length %d, want %d", source, p.Anchored, input, got, want)
	}
}

func TestKeepsMeaningOfAnyText(t *testing.T) {
	scraps := rapid.SampledFrom(strings.Split(
		`a~a~b~1~ ~#~(~(~)~)~)~[~[~]~]~^~-~-~|~*~+~?~{~}~{2}~,~:~<~>~'~\~\\~\1~\12~\k<a>~\<a>~\c~\x{61}~\p{L}~\d~\Q~\E~`+
			`(?~(?:~(?x)~(?n)~(?-x:~(?#~(?<a>~(?<b-a>~(?<2>~(?(a)~(?(1)~(?(~(?=~(?<=~[:a:]~[a-~-[~`+"\n", "~"))
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			source := strings.Join(rapid.SliceOfN(scraps, 1, 9).Draw(t, "source"), "")
			keepsMeaning(t, source, rapid.StringOfN(rapid.SampledFrom([]rune("aaab1 #-[](\n")), 0, 5, -1).Draw(t, "input"))
		}
	})
}

// FuzzText explores any text as a pattern.
func FuzzText(f *testing.F) {
	f.Add(`\p{Sb}T`, "a")
	for i, row := range dotnetRows(f, "dotnet.jsonl") {
		if i%8 == 0 {
			f.Add(row.Pattern, row.Input)
		}
	}
	f.Fuzz(func(t *testing.T, source, input string) {
		if len(source) > 200 || len(input) > 40 {
			t.Skip()
		}
		keepsMeaning(t, source, input)
	})
}
