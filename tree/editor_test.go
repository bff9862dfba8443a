package tree_test

import (
	"testing"

	"github.com/scangen/scangen/tree"
)

func TestEdits(t *testing.T) {
	const src = "1 +  2 # two\n+ 3 # end"
	all := nodes(must(build(src, "< . ^ . ^ . ?nothing >")))
	whole, inner, one, two, three, nothing := all[0].Span, all[1].Span, all[2].Span, all[3].Span, all[4].Span, all[5].Span
	plus, _ := inner.Token()
	for want, edit := range map[string]func(e *tree.Editor){
		src:                       func(*tree.Editor) {},
		"x # two\n+  # end":       func(e *tree.Editor) { e.Delete(three); e.Replace(inner, "x") },
		"1 -  2 # two\n+ 3 # end": func(e *tree.Editor) { e.ReplaceToken(plus, "-") },
		"[(a +  <2>) # two\n+ 3] # end": func(e *tree.Editor) {
			e.Wrap(inner, "(", ")")
			e.Replace(one, "a")
			e.Wrap(whole, "[", "]")
			e.Wrap(two, "<", ">")
		},
		"[(a)] +  2 # two\n+ 3 # end":            func(e *tree.Editor) { e.Wrap(one, "(", ")"); e.Replace(one, "a"); e.Wrap(one, "[", "]") },
		"1 +  2 # two\n+ c!? # end":              func(e *tree.Editor) { e.Replace(nothing, "!"); e.Replace(three, "c"); e.Replace(nothing, "?") },
		"1:6: this edit overlaps the one at 1:1": func(e *tree.Editor) { e.Replace(two, "b"); e.Delete(inner) },
		"1:1: this edit overlaps the one at 1:1": func(e *tree.Editor) { e.Wrap(one, "(", ")"); e.Replace(inner, "x") },
		"2:3: this edit overlaps the one at 2:3": func(e *tree.Editor) { e.Replace(three, "a"); e.Replace(three, "b") },
	} {
		var editor tree.Editor
		edit(&editor)
		got, err := editor.Apply(src)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	var editor tree.Editor
	editor.Delete(three)
	if got, err := editor.Apply("1"); err == nil {
		t.Errorf("edited another text to %q", got)
	}
}
