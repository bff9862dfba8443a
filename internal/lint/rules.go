package lint

import (
	"slices"
	"unicode"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// A rule is an entry with a pattern, and the variants of it that are compiled
// beside the spec. A variant that the rule has no need of is the zero Probe.
type rule struct {
	*spec.Entry
	// plain is the pattern as far as it is regular.
	plain compile.Probe
	// loose passes a mark one character after each place where a match through regexp2 may end.
	loose compile.Probe

	branches []pattern.Branch
	marked   twin
	// amongSkipped holds for each mode the race of the rule with the comments and the white space.
	amongSkipped map[uint16]inspect.Race

	respellings []pattern.Respelling
	respelled   compile.Probe

	loops []loop
}

type loop struct {
	pattern.Loop
	repeated compile.Probe
}

var (
	nothing  = &pattern.Node{Op: pattern.Concat}
	anyChar  = &pattern.Node{Op: pattern.Char, Set: pattern.Set{{Lo: 0, Hi: unicode.MaxRune}}}
	anything = repeated(anyChar)
	// looseEnd accepts only at the end of the input, since a match would cut off the paths of lower priority.
	looseEnd = &pattern.Node{Op: pattern.Alternate, Subs: []*pattern.Node{
		{Op: pattern.Ahead, Edge: true},
		concat(anyChar, &pattern.Node{Op: pattern.Mark}, &pattern.Node{Op: pattern.Char}),
	}}
)

func concat(nodes ...*pattern.Node) *pattern.Node {
	return &pattern.Node{Op: pattern.Concat, Subs: nodes}
}

func repeated(body *pattern.Node) *pattern.Node {
	return &pattern.Node{Op: pattern.Repeat, Subs: []*pattern.Node{body}, Max: pattern.Unbounded}
}

// withOpaqueAs returns a filter with standIn for what only regexp2 can match.
func withOpaqueAs(standIn, n *pattern.Node) *pattern.Node {
	if n.Op == pattern.Opaque {
		return standIn
	}
	changed := *n
	changed.Subs = slices.Clone(n.Subs)
	for i, sub := range n.Subs {
		changed.Subs[i] = withOpaqueAs(standIn, sub)
	}
	return &changed
}

func newLinter(sp *spec.Spec) (*linter, error) {
	l := &linter{ruleOf: map[*spec.Entry]*rule{}, regular: map[uint16]inspect.Race{}}
	var trees []*pattern.Node
	var probes []*compile.Probe
	request := func(probe *compile.Probe, tree *pattern.Node) {
		probes, trees = append(probes, probe), append(trees, tree)
	}
	fragments := inspect.Fragments(sp)
	for _, entry := range patternEntries(sp) {
		r := &rule{Entry: entry, amongSkipped: map[uint16]inspect.Race{}}
		l.rules, l.ruleOf[entry] = append(l.rules, r), r
		r.requestVariants(request)
		// The continuation's pattern is not the text that its author wrote.
		if sp.Terminator == nil || entry != sp.Terminator.Continuation {
			r.requestRespellings(pattern.Options{IgnoreCase: entry.IgnoreCase, Fragments: fragments}, request)
		}
	}
	var err error
	if l.Automaton, err = inspect.New(sp, trees...); err != nil {
		// The variants have taken the spec past a limit. The checks that need them give no finding.
		if l.Automaton, err = inspect.New(sp); err != nil {
			return nil, err
		}
	}
	for i, probe := range l.Probes {
		*probes[i] = probe
	}
	for _, r := range l.rules {
		l.addTwin(&r.marked)
	}
	l.explorer = compile.NewExplorer(l.Program)
	return l, nil
}

// patternEntries returns the rules, the whitespace patterns and the continuation.
func patternEntries(sp *spec.Spec) (entries []*spec.Entry) {
	for _, mode := range sp.Modes {
		if mode.Whitespace != nil && !slices.Contains(entries, mode.Whitespace) {
			entries = append(entries, mode.Whitespace)
		}
	}
	if t := sp.Terminator; t != nil && t.Continuation != nil {
		entries = append(entries, t.Continuation)
	}
	for _, entry := range sp.Entries {
		if entry.Pattern != nil {
			entries = append(entries, entry)
		}
	}
	return entries
}

func (r *rule) requestVariants(request func(*compile.Probe, *pattern.Node)) {
	p := r.Pattern
	if p.Irregular == "" {
		return
	}
	request(&r.plain, withOpaqueAs(nothing, p.Root))
	request(&r.loose, concat(withOpaqueAs(anything, p.Root), looseEnd))
	for _, found := range p.Loops() {
		r.loops = append(r.loops, loop{Loop: found})
	}
	for i := range r.loops {
		request(&r.loops[i].repeated, repeated(withOpaqueAs(nothing, r.loops[i].Body)))
	}
}

func (r *rule) requestRespellings(opts pattern.Options, request func(*compile.Probe, *pattern.Node)) {
	marked := r.Pattern.MarkBranches(opts)
	if r.branches = marked.List; len(r.branches) > 0 {
		request(&r.marked.Probe, marked.Root)
	}
	var respelled *pattern.Pattern
	if respelled, r.respellings = r.Pattern.ForCRLF(opts); respelled != nil {
		request(&r.respelled, withOpaqueAs(nothing, respelled.Root))
	}
}

func exists(probe compile.Probe) bool { return probe.Root.PC != 0 }
