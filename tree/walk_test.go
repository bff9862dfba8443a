package tree_test

import (
	"errors"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/scangen/scangen/tree"
)

func TestWalk(t *testing.T) {
	root := must(build("a 1 b 2", "<s <x . . >x <y . >y . >s"))
	var trace []string
	log := func(mark string, err error) tree.Handler {
		return func(n *tree.Node) error {
			trace = append(trace, mark+n.Kind)
			return err
		}
	}
	stop := errors.New("stop")
	for _, c := range []struct {
		walker tree.Walker
		want   string
		err    error
	}{
		{tree.Walker{EnterDefault: log("", nil)}, "s x ID INT y ID INT", nil},
		{tree.Walker{ExitDefault: log("", nil)}, "ID INT x ID y INT s", nil},
		{tree.Walker{
			Enter: map[string]tree.Handler{"x": log("prune:", tree.ErrPrune), "ID": nil}, EnterDefault: log("", nil),
			Exit: map[string]tree.Handler{"x": log("/", nil), "s": log("/", nil)},
		}, "s prune:x /x y INT /s", nil},
		{tree.Walker{Enter: map[string]tree.Handler{"y": log("", stop)}, ExitDefault: log("/", nil)}, "/ID /INT /x y", stop},
	} {
		trace = nil
		if err := c.walker.Walk(root); !errors.Is(err, c.err) || strings.Join(trace, " ") != c.want {
			t.Errorf("got %v, %v; want %s", trace, err, c.want)
		}
	}
}

func TestDeepTreeNeedsNoStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const depth = 200_000
	src := strings.Repeat("(", depth) + "x" + strings.Repeat(")", depth)
	root, templates := parse(`
syntax: {p: '"("! (p | ID) ")"!'}
templates: {p: '(%0)'}
`, src)
	if got := root.String(); got != strings.ReplaceAll(src, "(", "(p ") {
		t.Errorf("printed as %.40s", got)
	}
	if got, err := templates.Render(root); got != src {
		t.Errorf("rendered as %.40s, %v", got, err)
	}
	var editor tree.Editor
	for _, n := range nodes(root)[:depth] {
		editor.Wrap(n.Span, "[", "]")
	}
	if got, err := editor.Apply(src); got != strings.NewReplacer("(", "[(", ")", ")]").Replace(src) {
		t.Errorf("edited to %.40s, %v", got, err)
	}
}
