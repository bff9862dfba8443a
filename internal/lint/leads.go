package lint

import (
	"iter"
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

// A lead is a text after which a scan is known to stand at an origin.
type lead struct {
	text   string
	origin engine.Origin
}

// leads holds short leads to all the origins that it can find, and grows on demand.
type leads struct {
	list []lead
	// extended counts those whose continuations have been tried.
	extended int
	counts   map[leadClass]int
	tokens   map[engine.Origin][]string
}

// A leadClass holds leads that are as good as each other, unless the next text merges with one.
type leadClass struct {
	origin engine.Origin
	spaced bool
}

const (
	leadsPerClass = 2
	maxLeads      = 1000
	// leadsPerExample is how many leads are tried before a finding goes without an example.
	leadsPerExample = 40
)

// leadsTo returns leads to the places where an entry is enabled, the shortest first.
func (l *linter) leadsTo(source compile.Source) iter.Seq2[lead, engine.Root] {
	return func(yield func(lead, engine.Root) bool) {
		ls, places := &l.leads, l.reach.roots[source]
		if ls.counts == nil {
			ls.counts, ls.tokens = map[leadClass]int{}, map[engine.Origin][]string{}
			l.addLead("")
		}
		for i, given := 0, 0; given < leadsPerExample; i++ {
			for i == len(ls.list) && ls.extended < i && i < maxLeads {
				l.extend(ls.list[ls.extended])
				ls.extended++
			}
			if i == len(ls.list) {
				return
			}
			if at := slices.IndexFunc(places, func(p placed) bool { return p.site == siteOf(ls.list[i].origin) }); at >= 0 {
				if given++; !yield(ls.list[i], places[at].root) {
					return
				}
			}
		}
	}
}

func (l *linter) addLead(text string) {
	var origin engine.Origin
	l.Watch(text, func(stop inspect.Stop) { origin = l.canonical(stop.Origin) })
	class := leadClass{origin, strings.TrimRight(text, " \n") != text}
	if l.leads.counts[class] < leadsPerClass {
		l.leads.counts[class]++
		l.leads.list = append(l.leads.list, lead{text, origin})
	}
}

// canonical returns o with the one symbol that stands for all those that lookbehind takes for the same.
func (l *linter) canonical(o engine.Origin) engine.Origin {
	alike := l.Program.Alphabet.Behind
	for _, behind := range l.reach.behinds {
		if alike[behind.Symbol] == alike[o.Behind] {
			o.Behind = behind.Symbol
		}
	}
	return o
}

func (l *linter) extend(from lead) {
	tokens, ok := l.leads.tokens[from.origin]
	if !ok {
		tokens = l.tokensAt(from.origin)
		l.leads.tokens[from.origin] = tokens
	}
	for _, token := range tokens {
		l.addLead(from.text + token)
	}
}

// tokensAt returns a few texts for each way in which a token can move a scan on from an origin.
func (l *linter) tokensAt(origin engine.Origin) []string {
	var texts []string
	counts := map[engine.Entry]int{}
	for _, root := range l.Roots(origin.Mode) {
		id := l.Entry(root)
		e := l.Program.Entries[id]
		effect := engine.Entry{Skip: e.Skip, Pop: e.Pop, Push: e.Push, Mode: e.Mode, Context: e.Context}
		if counts[effect] == leadsPerClass || !l.Enabled(root, origin.Class) || l.Role(id) == engine.RoleComment {
			continue
		}
		l.search(l.winsInMode(origin, id), func(w witness) bool {
			counts[effect]++
			texts = append(texts, w.text[:w.lengths[0]])
			return true
		})
	}
	texts = append(texts, " ", "\n")
	row := l.explorer.Row(l.explorer.Start(l.Wordless(origin.Mode).At(origin)))
	if stray := slices.IndexFunc(l.Letters, func(c inspect.Letter) bool { return row[c.Symbol].Next == engine.Dead }); stray >= 0 {
		texts = append(texts, string(l.Letters[stray].Example))
	}
	for _, behind := range l.reach.behinds[1:] {
		texts = append(texts, string(behind.Example))
	}
	return texts
}
