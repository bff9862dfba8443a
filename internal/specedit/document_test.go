package specedit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"github.com/scangen/scangen/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m, 2000) }

// items reads "0=A" as A in the place of item 0, and "B" as a new item.
func items(written ...string) []Item {
	var list []Item
	for _, text := range written {
		item := Item{text, Added}
		if len(text) > 1 && text[1] == '=' {
			item = Item{text[2:], int(text[0] - '0')}
		}
		list = append(list, item)
	}
	return list
}

var listCases = []struct {
	name, before string
	items        []Item
	after        string
}{
	{"flow replace", "- input: é🙂\n  want: [A,  'B' , C] # ]\n", items("0=A", "1=X (", "2=C"), "- input: é🙂\n  want: [A,  'X (' , C] # ]\n"},
	{"flow after wide text", "- {input: é🙂, want: [A]}\n", items("0=B"), "- {input: é🙂, want: [B]}\n"},
	{"flow add", "- want: [A, C]\n", items("Z", "0=A", "B", "1=C", "D", "E"), "- want: [Z, A, B, C, D, E]\n"},
	{"flow remove", "- want: [A, B, C, D]\n", items("1=B"), "- want: [B]\n"},
	{"flow remove all", "- want: [A, B] # none\n", nil, "- want: [] # none\n"},
	{"flow keeps double quotes", `- want: ["A \"", "B"]` + "\n", items(`0=A "`, "C", "1=D"), `- want: ["A \"", "C", "D"]` + "\n"},
	{
		"flow, one a line", "- want: [\n    A, # a\n    B, # b\n    C,\n    D # d\n  ]\n", items("Z", "0=A", "3=D", "E"),
		"- want: [\n    Z,\n    A, # a\n    # b\n    D, # d\n    E\n  ]\n",
	},
	{"flow, final comma", "- want: [\n    A,\n    B,\n  ]\n", items("0=A"), "- want: [\n    A,\n  ]\n"},
	{
		"block", "- want: # w\n    # first\n    - A # a\n    - B # b\n\n    - 'C ''#'\n    - D # d\n  # end\n  input: x\n", items("Z", "0=Y", "3=D", "E"),
		"- want: # w\n    # first\n    - Z\n    - Y # a\n    # b\n\n    - D # d\n    - E\n  # end\n  input: x\n",
	},
	{"block remove all", "- want: # w\n  - A\n  - B\n  input: x\n", nil, "- want: [] # w\n  input: x\n"},
	{"block scalar item", "- want:\n  - |-\n    A x\n    y\n  - B\n", items("0=A z", "1=B"), "- want:\n  - A z\n  - B\n"},
	{"no final line end", "- want:\n  - A", items("0=A", "B"), "- want:\n  - A\n  - B"},
	{"empty list", "- want: [ ] # todo\n", items("A", "NULL", "S 'x'", "T \n"), `- want: [A, 'NULL', 'S ''x''', "T \n"] # todo` + "\n"},
	{"no value", "- want: # todo\n  input: x\n", items("A"), "- want: [A] # todo\n  input: x\n"},
	{"missing", "- input: a # c\n\n# next\n", items("A"), "- input: a # c\n  want: [A]\n\n# next\n"},
	{"missing after folded lines", "- input: a\n    a\n", items("A"), "- input: a\n    a\n  want: [A]\n"},
	{"missing after block scalar", "- input: | # a\n    a\n    # a\n# next\n", items("A"), "- input: | # a\n    a\n    # a\n  want: [A]\n# next\n"},
	{"missing after kept blank lines", "- input: |+\n    a\n\n", items("A"), "- want: [A]\n  input: |+\n    a\n\n"},
	{"missing in flow", "- {input: 'a}'}\n", items("A"), "- {input: 'a}', want: [A]}\n"},
	{"missing in JSON", `- {"input": "a"}` + "\n", items("A"), `- {"input": "a", "want": ["A"]}` + "\n"},
	{"anchor", "- want: &w [A]\n", items("0=B"), "- want: &w [B]\n"},
	{
		"wraps", "- input: a\n", items(slices.Repeat([]string{strings.Repeat("K", 40)}, 3)...),
		fmt.Sprintf("- input: a\n  want: [%s, %[1]s,\n         %[1]s]\n", strings.Repeat("K", 40)),
	},
}

func TestSetListKeepsTheLayout(t *testing.T) {
	encodings := []encoding.Encoding{
		encoding.Nop, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for _, c := range listCases {
		t.Run(c.name, func(t *testing.T) {
			for _, newline := range []string{"\n", "\r\n", "\r"} {
				for _, enc := range encodings {
					save := func(tests string) string {
						text, err := enc.NewEncoder().String(strings.ReplaceAll("name: 'a\u2028b' # ü\ntests:\n"+tests, "\n", newline))
						if err != nil {
							t.Fatal(err)
						}
						return text
					}
					d, err := Parse([]byte(save(c.before)))
					if err == nil {
						err = d.SetList(0, "want", c.items)
					}
					if err != nil {
						t.Fatalf("%v, %q: %v", enc, newline, err)
					}
					if got, _ := d.Bytes(); string(got) != save(c.after) {
						t.Fatalf("%v, %q:\ngot  %q\nwant %q", enc, newline, got, save(c.after))
					}
				}
			}
		})
	}
}

func TestAliases(t *testing.T) {
	const text = "tests:\n- want: &w [A]\n- want: *w\n"
	d, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if err := d.SetList(0, "want", items("0=B")); err == nil || d.text != text {
		t.Errorf("changed a list that another test shares:\n%s", d.text)
	}
	if err := d.SetList(1, "want", items("0=B")); err != nil || d.text != "tests:\n- want: &w [A]\n- want: [B]\n" {
		t.Errorf("error %v, text:\n%s", err, d.text)
	}
}

func TestSetText(t *testing.T) {
	d, err := Parse([]byte("tests:\n- tree: >\n    (a\n     b)\n  # c\n  input: x\n"))
	if err == nil {
		err = d.SetText(0, "tree", "(a c)")
	}
	if want := "tests:\n- tree: '(a c)'\n  # c\n  input: x\n"; err != nil || d.text != want {
		t.Errorf("error %v, text:\n%s", err, d.text)
	}
}

func TestSetWholeList(t *testing.T) {
	for _, c := range []struct {
		before string
		items  []Item
		after  string
	}{
		{"", items("A", "B ("), "- A\n- 'B ('\n"},
		{"", nil, ""},
		{"# c", items("A"), "# c\n- A\n"},
		{"# c\r\n[]\r\n", items("A"), "# c\r\n- A\r\n"},
		{"- A\n- B\n", items("1=C"), "- C\n"},
		{"- A\n- B\n- C\n", items("2=C"), "- C\n"},
		{"- A # a\n- B\n", nil, "# a\n"},
		{"[A, B]\n", items("0=A"), "[A]\n"},
	} {
		d, err := Parse([]byte(c.before))
		if err == nil {
			err = d.SetWholeList(c.items)
		}
		if err != nil || d.text != c.after {
			t.Errorf("%q: got %q, %v; want %q", c.before, d.text, err, c.after)
		}
	}
}

// Any change to any list succeeds, reads back, and loses no comment.
func TestSetListOnRandomLayouts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "") }
		count, flow := rapid.IntRange(1, 5).Draw(t, "count"), rapid.Bool().Draw(t, "flow")
		text := "tests:\n- want:"
		gap := func() string { return pick("", " ", "\n    ", " # note\n    ", "\n    # note\n\n    ") }
		var list []Item
		add := func() {
			for range rapid.IntRange(0, 2).Draw(t, "added") {
				list = append(list, Item{rapid.String().Draw(t, "text"), Added})
			}
		}
		for i := range count {
			item := pick("A", "B b", `"C \" ]"`, "'D '' ,'", "E@1:2 é")
			switch {
			case !flow:
				text += pick("", " # note", "\n", "\n # note") + "\n  - " + item
			case i == 0:
				text += " [" + gap() + item + gap()
			default:
				text += "," + gap() + item + gap()
			}
			add()
			if rapid.Bool().Draw(t, "kept") {
				list = append(list, Item{pick("A", "X y", "Z ]"), i})
			}
		}
		add()
		if flow {
			text += pick("", ",") + gap() + "]"
		}
		text += pick("", " # note") + "\n  input: x\n"

		d, err := Parse([]byte(text))
		if err == nil {
			err = d.SetList(0, "want", list)
		}
		var got struct{ Tests []struct{ Want []string } }
		if err == nil {
			err = yaml.Unmarshal([]byte(d.text), &got)
		}
		if err != nil {
			t.Fatalf("%v\n%s\n%v", err, text, list)
		}
		if !slices.EqualFunc(got.Tests[0].Want, list, func(text string, item Item) bool { return text == item.Text }) ||
			strings.Count(d.text, "# note") != strings.Count(text, "# note") {
			t.Fatalf("%s\nbecame\n%s\nfor %v", text, d.text, list)
		}
	})
}
