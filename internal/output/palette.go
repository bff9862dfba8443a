package output

import (
	"github.com/fatih/color"

	"github.com/scangen/scangen/spec"
)

// A tint is the colour of a kind: a class of the page's style sheet, and the
// nearest that a terminal has.
type tint struct {
	class    string
	terminal color.Attribute
}

var (
	errorTint    = tint{"error", color.FgHiRed}
	triviaTint   = tint{"trivia", color.Faint}
	keywordTint  = tint{"keyword", color.FgMagenta}
	operatorTint = tint{"operator", color.FgYellow}
	// The kinds of rules take these in turn.
	ruleTints = []tint{
		{"rule0", color.FgBlue}, {"rule1", color.FgGreen}, {"rule2", color.FgCyan}, {"rule3", color.FgHiMagenta},
		{"rule4", color.FgHiGreen}, {"rule5", color.FgHiCyan}, {"rule6", color.FgHiBlue},
	}
)

// tints returns the tint of each of sp's kinds, in order.
func tints(sp *spec.Spec) []tint {
	byName := map[string]tint{spec.KindError: errorTint, spec.KindWhitespace: triviaTint, spec.KindComment: triviaTint}
	give := func(kind string, t tint) bool {
		_, has := byName[kind]
		if !has {
			byName[kind] = t
		}
		return !has
	}
	rules := 0
	for _, mode := range sp.Modes {
		for _, e := range mode.Rules {
			if e.Skip {
				give(e.Kind, triviaTint)
			} else if give(e.Kind, ruleTints[rules%len(ruleTints)]) {
				rules++
			}
		}
		for _, e := range mode.Words {
			give(e.Kind, keywordTint)
		}
	}
	all := make([]tint, len(sp.Kinds))
	for i, kind := range sp.Kinds {
		give(kind, operatorTint)
		all[i] = byName[kind]
	}
	return all
}
