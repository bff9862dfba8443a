package reference

import (
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// isSpecific reports whether every match of root that is not empty begins with
// a comment's opener. It spells out the matches, each until it holds a whole opener.
func isSpecific(root *pattern.Node, comments []*spec.Comment) bool {
	sp := speller{comments: comments}
	unfinished := sp.extend(root, []string{""})
	return !sp.strayed && !slices.ContainsFunc(unfinished, func(text string) bool { return text != "" })
}

type speller struct {
	comments []*spec.Comment
	// strayed reports that some match begins with no opener.
	strayed bool
}

// extend appends every match of n to each of texts, and returns the results that are still short of an opener.
func (sp *speller) extend(n *pattern.Node, texts []string) []string {
	if len(texts) == 0 || sp.strayed {
		return nil
	}
	var results []string
	switch n.Op {
	case pattern.Char:
		for _, text := range texts {
			results = append(results, sp.extendByOne(n.Set, text)...)
		}
	case pattern.Concat:
		results = slices.Clone(texts)
		for _, sub := range n.Subs {
			results = sp.extend(sub, results)
		}
	case pattern.Alternate:
		for _, sub := range n.Subs {
			results = append(results, sp.extend(sub, texts)...)
		}
	case pattern.Repeat:
		results = sp.repeat(n, texts)
	case pattern.Opaque:
		sp.strayed = true
	case pattern.Ahead, pattern.Behind, pattern.FinalLineEnd:
		results = slices.Clone(texts)
	}
	slices.Sort(results)
	return slices.Compact(results)
}

func (sp *speller) repeat(n *pattern.Node, texts []string) (results []string) {
	for count := 0; ; count++ {
		if count >= n.Min {
			results = append(results, texts...)
		}
		if count == n.Max {
			return results
		}
		next := sp.extend(n.Subs[0], texts)
		if slices.Equal(next, texts) {
			return append(results, texts...)
		}
		texts = next
	}
}

func (sp *speller) extendByOne(set pattern.Set, text string) (results []string) {
	for _, span := range set {
		for r := span.Lo; r <= span.Hi && !sp.strayed; r++ {
			longer := text + string(r)
			switch whole, part := sp.opens(longer); {
			case whole:
			case part:
				results = append(results, longer)
			default:
				sp.strayed = true
			}
		}
	}
	return results
}

// opens reports whether text is the whole of some opener, and whether it is the first part of one.
func (sp *speller) opens(text string) (whole, part bool) {
	for _, c := range sp.comments {
		var prefix strings.Builder
		for _, r := range c.Start {
			prefix.WriteRune(r)
			part = part || sameText(prefix.String(), text, c.IgnoreCase)
		}
		whole = whole || sameText(c.Start, text, c.IgnoreCase)
	}
	return whole, part
}
