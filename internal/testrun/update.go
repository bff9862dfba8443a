package testrun

import (
	"slices"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/specedit"
	"github.com/scangen/scangen/spec"
)

// Update rewrites the expectations that sp's tests do not meet, in its file and
// in those beside their inputs, and returns how many tests it changed. Nothing is
// written unless all of them can be rewritten.
func Update(sp *spec.Spec) (int, error) {
	s, err := New(sp)
	if err != nil {
		return 0, err
	}
	files := documents{}
	updated := 0
	// From the last, so that an alias is rewritten before its anchor.
	for i, test := range slices.Backward(sp.Tests) {
		changed, err := s.update(i, test, files)
		if err != nil {
			return 0, err
		}
		if changed {
			updated++
		}
	}
	return updated, files.save(sp.File)
}

// update rewrites the test with that index, and reports whether it had to.
func (s *Suite) update(index int, test spec.Test, files documents) (bool, error) {
	r, err := s.run(test)
	if err != nil {
		return false, err
	}
	sexpr, treePasses, err := s.tree(r)
	if err == nil && !treePasses {
		err = files.edit(s.spec.File, func(d *specedit.Document) error { return d.SetText(index, "tree", sexpr) })
	}
	if err != nil || r.tokensPass() {
		return !treePasses, s.errorAt(test.TreePos, err)
	}
	if test.File != "" {
		delete(files, wantFile(test)) // two tests may name one file
		return true, s.errorAt(test.Pos, files.edit(wantFile(test), func(d *specedit.Document) error {
			return d.SetWholeList(s.expectations(r))
		}))
	}
	return true, s.errorAt(test.Pos, files.edit(s.spec.File, func(d *specedit.Document) error {
		return d.SetList(index, "want", s.expectations(r))
	}))
}

// expectations returns a list that r's tokens meet. An item says as much as the
// one that it replaces. A new one has the text where its kind does not tell it,
// and the position if all the others do.
func (s *Suite) expectations(r run) []specedit.Item {
	variable := map[string]bool{spec.KindError: true}
	for _, e := range s.spec.Entries {
		_, shared := variable[e.Kind]
		variable[e.Kind] = shared || e.Class == spec.Rule
	}
	allPlaced := (len(r.Want) > 0 || r.File != "") && !slices.ContainsFunc(r.Want, func(w spec.Want) bool { return w.Line == 0 })

	items := make([]specedit.Item, len(r.got))
	for i, place := range align(r.Want, r.got) {
		want := r.got[i].Want
		placed, withText := allPlaced, variable[want.Kind] || r.File != ""
		if place != specedit.Added {
			old := r.Want[place]
			placed, withText = old.Line > 0, old.HasText || old.Kind != want.Kind && withText
		}
		if !placed {
			want.Line = 0
		}
		// YAML cannot hold a byte that is not UTF-8.
		want.HasText = want.HasText && withText && utf8.ValidString(want.Text)
		if place != specedit.Added && r.got[i].meets(r.Want[place]) {
			want = r.Want[place]
		}
		items[i] = specedit.Item{Text: want.String(), Replaces: place}
	}
	return items
}
