package parser

import "github.com/scangen/scangen/internal/ebnf"

// The chart is Earley's, with one set of items for each gap between tokens.
//
//	call: a rule that may match from some token on
//	item: a dot in an alternative of a call, and how the parse got there
//
//	  caller:  s -> A . x B   <--- waiters ---  call of x
//	                                              ^
//	                         x -> . C  <- prev -  x -> C .
//	                                                ^
//	           s -> A x . B  ------- cause ---------+   (its prev is the caller)
//
// Three refinements keep the sets small. An item is made only if the next token
// lets it go on. An item steps over a nullable rule at once, so a call that
// matches nothing never completes (Aycock and Horspool, 2002). And where a call
// has one waiter, which ends with it, completion jumps to the top of that chain
// of calls, so right recursion takes linear time (Leo, 1991).
//
// An item keeps only the first way in which it was reached. The input is
// ambiguous exactly if an item of its derivation was reached in a second way.
type chart struct {
	*tables
	items paged[item]
	calls paged[call]
	// rivals holds a second way to each item that has one.
	rivals map[int32]rival
	steps  int64

	// The current set.
	gap               int32 // the number of tokens before it
	firstItem         int32
	firstCall         int32
	canGoOn, canStart set
	scanned, kernel   []item             // the items after its token, and those that it began with
	callOf            []int32            // by rule; stale if below firstCall
	itemAt            []int32            // by dot; stale if below firstItem
	moreItems         map[[2]int32]int32 // by dot and call, where itemAt is taken
}

// Items and calls are numbered from 1.
const none = 0

// A link is one way to reach an item. With no prev the item is the first that
// was kept of its alternative. With no cause the last term was a token, or a
// rule that matched nothing.
type link struct{ prev, cause int32 }

// A rival is a second way to an item of the set at gap. It has no link if it is
// another alternative that completes the same call.
type rival struct {
	link
	gap int32
}

type item struct {
	dot, call int32
	link
	nextWaiter int32
}

type call struct {
	rule, gap int32
	waiter    int32 // the head of a list
	top       int32 // the waiter at the top of the call's chain, if it is in one
	completed int32 // the item that last completed it
}

func newChart(t *tables) *chart {
	c := &chart{tables: t, callOf: make([]int32, len(t.rules)), itemAt: make([]int32, len(t.dots)), rivals: map[int32]rival{}}
	c.items.add(item{})
	c.calls.add(call{})
	c.scanned = []item{{dot: startDot, call: c.calls.add(call{})}}
	return c
}

// fill makes the set at the current gap from the kernel, given what the next
// token allows, and leaves the items that take that token in scanned. It stops
// early at the work limit.
func (c *chart) fill(canGoOn, canStart set) {
	c.canGoOn, c.canStart = canGoOn, canStart
	c.firstItem, c.firstCall, c.moreItems = c.items.len, c.calls.len, nil
	c.scanned = c.scanned[:0]
	for _, it := range c.kernel {
		if canGoOn.has(it.dot) {
			c.items.add(it)
		}
	}
	i, predicted := c.firstItem, c.firstCall
	for ; (i < c.items.len || predicted < c.calls.len) && !c.pastLimit(); c.steps++ {
		if i < c.items.len {
			c.process(i)
			i++
		} else {
			c.predict(predicted)
			predicted++
		}
	}
	c.findChains()
}

func (c *chart) pastLimit() bool { return c.steps > stepLimit(c.gap) }

// accepted returns the item of the current set that matches all before it, if there is one.
func (c *chart) accepted() int32 {
	if i := c.itemAt[acceptDot]; i >= c.firstItem {
		return i
	}
	return none
}

func (c *chart) process(i int32) {
	it := c.items.at(i)
	d := &c.dots[it.dot]
	switch {
	case d.end:
		c.complete(i, c.calls.at(it.call))
	case d.Role != ebnf.Call:
		c.scanned = append(c.scanned, item{dot: it.dot + 1, call: it.call, link: link{prev: i}})
	default:
		if c.canStart.has(int32(len(c.dots) + d.Index)) {
			if c.callOf[d.Index] < c.firstCall {
				c.callOf[d.Index] = c.calls.add(call{rule: int32(d.Index), gap: c.gap})
			}
			callee := c.calls.at(c.callOf[d.Index])
			it.nextWaiter, callee.waiter = callee.waiter, i
		}
		if d.nullable {
			c.advance(it, link{prev: i})
		}
	}
}

func (c *chart) predict(callee int32) {
	for _, first := range c.rules[c.calls.at(callee).rule].firstDots {
		switch {
		case !c.canStart.has(first):
		case c.dots[first].Role == ebnf.Call:
			c.items.add(item{dot: first, call: callee})
		default:
			c.scanned = append(c.scanned, item{dot: first + 1, call: callee})
			c.steps++
		}
	}
}

func (c *chart) complete(i int32, callee *call) {
	switch {
	case callee.gap == c.gap:
	case callee.completed >= c.firstItem:
		c.rivals[callee.completed] = rival{gap: c.gap}
	case callee.top != none:
		callee.completed = i
		c.advance(c.items.at(callee.top), link{callee.top, i})
	default:
		callee.completed = i
		for w := callee.waiter; w != none; c.steps++ {
			waiter := c.items.at(w)
			c.advance(waiter, link{w, i})
			w = waiter.nextWaiter
		}
	}
}

// advance adds the item that follows from, whose next term is a rule that has matched.
func (c *chart) advance(from *item, how link) {
	next := item{dot: from.dot + 1, call: from.call, link: how}
	if !c.canGoOn.has(next.dot) {
		return
	}
	same := c.itemAt[next.dot]
	if same < c.firstItem {
		c.itemAt[next.dot] = c.items.add(next)
		return
	}
	if key := [2]int32{next.dot, next.call}; c.items.at(same).call != next.call {
		if same = c.moreItems[key]; same == none {
			if c.moreItems == nil {
				c.moreItems = map[[2]int32]int32{}
			}
			c.moreItems[key] = c.items.add(next)
			return
		}
	}
	c.rivals[same] = rival{how, c.gap}
}

// findChains sets top for the calls of the finished set. The one waiter of a
// call belongs to an older call, whose top is known by then.
func (c *chart) findChains() {
	for i := c.firstCall; i < c.calls.len; i++ {
		callee := c.calls.at(i)
		if waiter := c.items.at(callee.waiter); waiter.nextWaiter == none && c.dots[waiter.dot].tail {
			if callee.top = c.calls.at(waiter.call).top; callee.top == none {
				callee.top = callee.waiter
			}
		}
	}
}

// A paged list grows without copying, so pointers into it stay good.
type paged[T any] struct {
	pages []*[pageSize]T
	len   int32
}

const pageSize = 512

func (p *paged[T]) at(i int32) *T { return &p.pages[uint32(i)/pageSize][uint32(i)%pageSize] }

func (p *paged[T]) add(value T) int32 {
	if p.len%pageSize == 0 {
		p.pages = append(p.pages, new([pageSize]T))
	}
	*p.at(p.len) = value
	p.len++
	return p.len - 1
}
