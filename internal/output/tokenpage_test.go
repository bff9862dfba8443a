package output

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/scanner"
)

// However tokens cut the source, the section is well formed and has its lines.
func TestSectionHasTheLinesOfTheSource(t *testing.T) {
	lineEnd, tag := regexp.MustCompile(`\r\n?`), regexp.MustCompile(`<[^>]*>`)
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOf(rapid.StringMatching(`(a|\r|\n|\n{60}|<|&|"| ){0,5}`)).Draw(t, "texts")
		out, section := NewTokenPage(testSpec, []string{"f"}, false).AppendSection(nil, 0)
		for _, text := range texts {
			if rapid.Bool().Draw(t, "faulty") {
				section.Fault(scanner.Position{}, text)
			}
			out = section.Append(out, scanner.Token{Text: text, Kind: scanner.Kind(rapid.IntRange(0, 1).Draw(t, "kind"))})
		}
		var markup struct {
			Lines []struct {
				Number string `xml:"data-line,attr"`
				Inner  string `xml:",innerxml"`
			} `xml:"pre>span>span"`
		}
		if err := xml.Unmarshal(section.AppendEnd(out), &markup); err != nil {
			t.Fatal(err)
		}
		var got, want []string
		for _, line := range markup.Lines {
			if text := tag.ReplaceAllString(line.Inner, ""); text != "" {
				got = append(got, line.Number+" "+text)
			}
		}
		for line := range strings.Lines(lineEnd.ReplaceAllString(strings.Join(texts, ""), "\n")) {
			want = append(want, fmt.Sprint(len(want)+1, " ", strings.ReplaceAll(HTML.String(line), `\n`, "\n")))
		}
		if strings.Join(got, "") != strings.Join(want, "") {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
