package compile

import (
	"slices"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/spec"
)

// maxStarts bounds the tables of start states.
const maxStarts = 1_000_000

// maxConditions bounds the work of sorting tokens into contexts.
const maxConditions = 1000

func (c *compiler) condition(when spec.Condition) uint16 {
	i := slices.IndexFunc(c.conditions, func(known spec.Condition) bool {
		return slices.Equal(known.After, when.After) && slices.Equal(known.NotAfter, when.NotAfter)
	})
	if i < 0 {
		i, c.conditions = len(c.conditions), append(c.conditions, when)
	}
	return uint16(i)
}

// buildContexts sorts all possible previous tokens by the conditions that they meet.
func (c *compiler) buildContexts() error {
	if len(c.conditions) > maxConditions {
		return tooMany("different after and not_after conditions", maxConditions)
	}
	p, classes := c.Program, map[string]int{}
	key := make([]byte, len(c.conditions))
	contextAfter := func(previous spec.TokenRef) engine.Context {
		for i, when := range c.conditions {
			key[i] = bit(when.Holds(previous))
		}
		class, ok := classes[string(key)]
		if !ok {
			class = len(classes)
			holds := make([]bool, len(key))
			for i := range key {
				holds[i] = key[i] != 0
			}
			classes[string(key)], p.NFA.Holds, c.Previous = class, append(p.NFA.Holds, holds), append(c.Previous, previous)
		}
		context := engine.Context(class << 1)
		if t := c.terminator(); t != nil && t.When.Holds(previous) || t == nil && p.Layout.Indents {
			context |= engine.Pending
		}
		return context
	}
	p.Start = contextAfter(spec.TokenRef{}) &^ engine.Pending
	for id := range p.Entries {
		if entry := &p.Entries[id]; id > 0 && !entry.Skip {
			entry.Context = contextAfter(spec.TokenRef{Entry: c.Sources[id].Entry, Kind: p.Kinds[entry.Kind].Name})
		}
	}
	for i := range p.Kinds {
		p.Kinds[i].Context = contextAfter(spec.TokenRef{Kind: p.Kinds[i].Name})
	}
	p.DFA.Classes = len(classes)
	if len(classes) > maxNumbered/2 || len(classes)*len(p.Modes) > maxStarts {
		return tooMany("combinations of a mode and a previous token", min(maxStarts, len(p.Modes)*maxNumbered/2))
	}
	if layout := &p.Layout; layout.Indents {
		layout.Contextual = !layout.Terminates && len(classes) > 1
		for _, kind := range []engine.Kind{layout.Terminator, layout.Indent, layout.Dedent, engine.KindError} {
			layout.Contextual = layout.Contextual || p.Kinds[kind].Context.Class() != p.Start.Class()
		}
	}
	return nil
}
