package parser

import (
	"github.com/scangen/scangen/internal/ebnf"
	"github.com/scangen/scangen/tree"
)

// A task is a part of the derivation that the builder has yet to hear of.
type task struct {
	action action
	index  int32
}

type action uint8

const (
	takeToken   action = iota // index is an ebnf.Role
	expandItem                // index is a completed item
	expandEmpty               // index is a rule that matches nothing here
	endRule                   // index is a rule
	noteRival                 // index is an item with a rival, of the call that ends here
)

// A derivation replays the links of the chart, from left to right.
type derivation struct {
	*parse
	tasks []task // the next one last
	// shortest is the smallest ambiguity so far, which is the easiest to understand.
	shortest *ambiguity
}

// derive drives the builder from the item that matched the whole input.
func (p *parse) derive(accepted int32) error {
	d := derivation{parse: p}
	d.pushTerms(accepted)
	for len(d.tasks) > 0 {
		if p.steps++; p.pastLimit() {
			return p.limitError()
		}
		next := d.tasks[len(d.tasks)-1]
		d.tasks = d.tasks[:len(d.tasks)-1]
		switch next.action {
		case takeToken:
			d.take(ebnf.Role(next.index))
		case expandItem:
			d.begin(p.calls.at(p.items.at(next.index).call).rule)
			d.pushTerms(next.index)
		case expandEmpty:
			d.expandEmpty(next.index)
		case endRule:
			p.builder.End(d.kind(next.index))
		case noteRival:
			d.note(p.ambiguityAt(next.index, d.taken))
		}
	}
	if d.shortest != nil {
		return p.ambiguityError(*d.shortest)
	}
	return nil
}

func (d *derivation) push(action action, index int32) {
	d.tasks = append(d.tasks, task{action, index})
}

func (d *derivation) note(a ambiguity) {
	if d.shortest == nil || a.to-a.from < d.shortest.to-d.shortest.from {
		d.shortest = &a
	}
}

func (d *derivation) kind(rule int32) string {
	if r := &d.Rules[rule]; r.MakesNode() {
		return r.Name
	}
	return tree.List
}

// begin opens a rule. A group opens nothing, so a ^ in it acts on the whole rule.
func (d *derivation) begin(rule int32) {
	if !d.Rules[rule].Group {
		d.builder.Begin(d.kind(rule))
		d.push(endRule, rule)
	}
}

func (d *derivation) take(role ebnf.Role) {
	d.taken++
	switch role {
	case ebnf.Root:
		d.builder.Root()
	case ebnf.Drop:
		d.builder.Drop()
	default:
		d.builder.Leaf()
	}
}

// pushTerms pushes what each term before the item's dot matched, the last first.
func (d *derivation) pushTerms(last int32) {
	for i := last; len(d.rivals) > 0 && i != none; i = d.items.at(i).prev {
		if _, ok := d.rivals[i]; ok {
			d.push(noteRival, i)
		}
	}
	for i := last; i != none; i = d.items.at(i).prev {
		it := d.items.at(i)
		if it.dot == startDot || d.dots[it.dot-1].end {
			return
		}
		switch term := d.dots[it.dot-1].Term; {
		case term.Role != ebnf.Call:
			d.push(takeToken, int32(term.Role))
		case it.cause == none:
			d.push(expandEmpty, int32(term.Index))
		default:
			d.push(expandItem, d.restoreChain(it.link))
		}
	}
}

// restoreChain adds the items that a completion jumped over, if it did, and
// returns the one that completes the rule for which l.prev waited.
func (c *chart) restoreChain(l link) int32 {
	for w := c.jumpedWaiter(l); w != none; w = c.jumpedWaiter(l) {
		waiter := c.items.at(w)
		next := item{dot: waiter.dot + 1, call: waiter.call, link: link{w, l.cause}}
		for l.cause = c.items.add(next); !c.dots[next.dot].end; l.cause = c.items.add(next) {
			next.dot, next.link = next.dot+1, link{prev: l.cause}
		}
	}
	return l.cause
}

func (c *chart) jumpedWaiter(l link) int32 {
	if callee := c.calls.at(c.items.at(l.cause).call); callee.top != none && callee.waiter != l.prev {
		return callee.waiter
	}
	return none
}

func (d *derivation) expandEmpty(rule int32) {
	ways := d.rules[rule].emptyDots
	if len(ways) > 1 {
		d.note(ambiguity{rule, d.taken, d.taken})
	}
	d.begin(rule)
	end := ways[0]
	for !d.dots[end].end {
		end++
	}
	for i := end - 1; i >= ways[0]; i-- {
		d.push(expandEmpty, int32(d.dots[i].Index))
	}
}

// An ambiguity is a rule that matches the tokens [from, to) in several ways.
type ambiguity struct{ rule, from, to int32 }

// ambiguityAt names the call in which the two ways to an item part. If both
// came up one chain of calls, that is where they joined it.
func (c *chart) ambiguityAt(i, to int32) ambiguity {
	it, rival := c.items.at(i), c.rivals[i]
	culprit := it.call
	if rival.prev == it.prev && rival.cause != none && it.cause != none {
		// A call is younger than those above it in its chain.
		a, b := c.items.at(it.cause).call, c.items.at(rival.cause).call
		for a != b {
			a, b = c.items.at(c.calls.at(max(a, b)).waiter).call, min(a, b)
		}
		culprit, to = a, rival.gap
	}
	return ambiguity{c.calls.at(culprit).rule, c.calls.at(culprit).gap, to}
}
