package spec

import (
	"cmp"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/pattern"
)

// A linker resolves the names in a draft and makes a Spec of it.
type linker struct {
	*report
	draft *draft
	spec  *Spec
	modes map[string]*modeDraft
	kinds map[string]fate
	// byName and byText hold what a condition can refer to.
	byName, byText map[string][]*Entry

	fragments     map[string]string
	usedFragments map[string]bool
	// missingPatterns counts those that have a fault.
	missingPatterns int
	// These are counted against their limits.
	patternText, conditions, trials int
	folded                          int64
}

// A fate is what becomes of the tokens of a kind.
type fate uint8

const (
	delivered fate = iota
	skipped
	reported
)

func link(d *draft, r *report) *Spec {
	l := &linker{
		report: r, draft: d,
		spec: &Spec{
			Name: d.name, File: d.file, Kinds: []string{KindError, KindWhitespace, KindComment},
			Syntax: d.syntax, Tests: d.tests, Warnings: r.warnings, sources: r.sources,
		},
		modes:         map[string]*modeDraft{},
		kinds:         map[string]fate{KindError: reported, KindWhitespace: skipped, KindComment: skipped},
		fragments:     map[string]string{},
		usedFragments: map[string]bool{},
	}
	for _, m := range d.modes {
		l.modes[m.Name] = m
		l.spec.Modes = append(l.spec.Modes, m.Mode)
	}
	l.defineFragments()
	if !l.withinPatternLimit() {
		return nil
	}
	for _, e := range d.entries {
		l.linkEntry(e)
	}
	l.declareInserted()
	for _, e := range d.entries {
		e.When = l.condition(e.when)
	}
	if !l.fillModes() {
		return nil
	}
	l.linkLayout()
	if !l.partial {
		l.linkTrees()
	}
	l.checkFragments()
	l.checkKeywords()
	l.checkHiddenByWhitespace()
	return l.spec
}

func (l *linker) withinPatternLimit() bool {
	var places []Position
	for _, f := range l.draft.fragments {
		places = append(places, f.Pos)
	}
	for _, e := range l.draft.entries {
		if e.Class == Rule {
			places = append(places, e.Pos)
		}
	}
	if len(places) > maxPatterns {
		l.faultf(places[maxPatterns], "the spec has more rules and fragments than the limit of %d; write fixed texts as operators or keywords", maxPatterns)
	}
	return len(places) <= maxPatterns
}

func (l *linker) linkEntry(e *entryDraft) {
	l.spec.Entries = append(l.spec.Entries, e.Entry)
	e.IgnoreCase = l.ignoresCase(e.ignoreCase)
	if e.Class == Rule {
		l.compileEntry(e)
	} else {
		e.Text, e.TextPos = e.source.text, e.source.pos
		e.Boundary = e.Boundary && endsInWord(e.Text)
	}

	kind := cmp.Or(e.kind, located{e.Name, e.Pos})
	switch {
	case e.Error != "":
		kind.text = KindError
	case e.Skip:
		l.declare(kind, skipped)
	default:
		l.declare(kind, delivered)
	}
	e.Kind = kind.text

	if e.push.text != "" {
		if m := l.mode(e.push); m != nil {
			e.Push = m.Mode
		}
	}
}

func (l *linker) ignoresCase(own *bool) bool { return *cmp.Or(own, &l.draft.ignoreCase) }

func endsInWord(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return pattern.Word().Contains(last)
}

// declare adds a kind to the spec. All the tokens of a kind must have one fate,
// since programs tell trivia and errors by their kind.
func (l *linker) declare(kind located, own fate) {
	switch other, known := l.kinds[kind.text]; {
	case kind.text == "" || known && other == own:
	case !known:
		l.kinds[kind.text] = own
		l.spec.Kinds = append(l.spec.Kinds, kind.text)
		if len(l.spec.Kinds) == maxKinds+1 {
			l.faultf(kind.pos, "the spec has more kinds than the limit of %d; let entries share one with kind: NAME", maxKinds)
		}
	case kind.text == KindError:
		l.faultf(kind.pos, "the name ERROR is reserved for errors; choose another, or make this a rule with error: 'message'")
	case kind.text == KindWhitespace || kind.text == KindComment:
		l.faultf(kind.pos, "the name %s is reserved for skipped text; choose another, or make this a rule with skip: true", kind.text)
	default:
		l.faultf(kind.pos, "some tokens of the kind %s would be skipped and others not; give the skip rule a kind of its own", show(kind.text))
	}
}
