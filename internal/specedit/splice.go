package specedit

import (
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// lineWidth is where a list that is written afresh wraps.
const lineWidth = 100

// quoting returns the style of the test's keys: a spec written as JSON has them
// in double quotes, and should stay JSON.
func (f field) quoting() yaml.Style { return f.test.Content[0].Style }

var (
	plainText = regexp.MustCompile(`^[A-Za-z_]\w*(@\d+:\d+)?( \w+)?$`)
	notAText  = regexp.MustCompile(`(?i)^(null|true|false)$`)
)

// quote returns text as a YAML scalar, in the given quotes where they can hold it.
func quote(text string, like yaml.Style) string {
	switch {
	case like&yaml.DoubleQuotedStyle != 0 || strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }):
		return strconv.Quote(text)
	case like&yaml.SingleQuotedStyle == 0 && plainText.MatchString(text) && !notAText.MatchString(text):
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// newList returns items as a flow list that is to follow the field's key.
func (s source) newList(at field, items []Item) string {
	key := at.test.Content[0]
	wrap := s.breakTo(s.start(key)) + strings.Repeat(" ", len(at.name+": ["))
	var list strings.Builder
	column := len(wrap)
	for i, item := range items {
		text := quote(item.Text, at.quoting())
		switch {
		case i == 0:
		case column+len(text) > lineWidth:
			list.WriteString("," + wrap)
			column = len(wrap)
		default:
			list.WriteString(", ")
		}
		list.WriteString(text)
		column += len(text + ", ")
	}
	return "[" + list.String() + "]"
}

// replaceValue returns the ways to make text the field's value, best first.
func (s source) replaceValue(at field, text string) [][]splice {
	if at.value != nil {
		start, end := s.body(at.value), s.end(at.value)
		if isEmpty(at.value) {
			return [][]splice{{insert(end, " "+text)}}
		}
		return [][]splice{{{start, end, text}}}
	}
	pair := quote(at.name, at.quoting()) + ": " + text
	first, last := s.start(at.test.Content[0]), s.end(at.test.Content[len(at.test.Content)-1])
	if isFlow(at.test) {
		return [][]splice{{insert(last, ", "+pair)}}
	}
	// A last value in the | style may own the blank lines after it.
	return [][]splice{{insert(s.lineEnd(last), s.breakTo(first)+pair)}, {insert(first, pair+s.breakTo(first))}}
}

// A change is what becomes of one old item.
type change struct {
	kept bool
	// added holds the new items that go before it, quoted.
	added []string
}

// replaceItems rewrites the items of list that keep their place. It returns what
// else happens to each, and the items to add at the end.
func (s source) replaceItems(list *yaml.Node, items []Item) (splices []splice, changes []change, tail []string) {
	changes = make([]change, len(list.Content))
	// New items follow the old only where all of those are quoted alike.
	like := yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle
	for _, old := range list.Content {
		like &= old.Style
	}
	for _, item := range items {
		if item.Replaces == Added {
			tail = append(tail, quote(item.Text, like))
			continue
		}
		changes[item.Replaces], tail = change{true, tail}, nil
		old := list.Content[item.Replaces]
		if old.Value != item.Text || old.Kind == yaml.AliasNode {
			splices = append(splices, splice{s.body(old), s.end(old), quote(item.Text, like|old.Style&yaml.DoubleQuotedStyle)})
		}
	}
	return splices, changes, tail
}

// remove deletes text[start:end], and its line if that leaves it blank.
func (s source) remove(start, end int) splice {
	before, rest := strings.TrimRight(s.text[:start], " \t"), s.skipSpaces(end)
	comment := strings.HasPrefix(s.text[rest:], "#")
	switch {
	case comment && !s.startsLine(start):
		return splice{len(before), end, ""} // a comment needs its space
	case rest < s.lineEnd(end):
		return splice{start, rest, ""}
	case s.startsLine(start):
		before = strings.TrimSuffix(strings.TrimSuffix(before, "\n"), "\r")
	}
	return splice{len(before), rest, ""}
}

// editList turns list, which is not empty, into items.
func (s source) editList(list *yaml.Node, items []Item) []splice {
	if isFlow(list) {
		return s.editFlowList(list, items)
	}
	return s.editBlockList(list, items)
}

func (s source) editBlockList(list *yaml.Node, items []Item) []splice {
	var splices []splice
	replacements, changes, tail := s.replaceItems(list, items)
	end := s.afterProperties(list)
	nextLine := s.breakTo(s.body(list))
	for i, old := range list.Content {
		dash := s.skipBlank(end)
		end = s.end(old)
		for _, text := range changes[i].added {
			splices = append(splices, insert(dash, "- "+text+nextLine))
		}
		if !changes[i].kept {
			splices = append(splices, s.remove(dash, end))
		}
	}
	for _, text := range tail {
		splices = append(splices, insert(s.lineEnd(end), nextLine+"- "+text))
	}
	return append(splices, replacements...)
}

func (s source) editFlowList(list *yaml.Node, items []Item) []splice {
	var splices []splice
	replacements, changes, tail := s.replaceItems(list, items)
	lastKept := -1
	for i, old := range list.Content {
		start, end := s.start(old), s.end(old)
		for _, text := range changes[i].added {
			splices = append(splices, insert(start, text+","+s.separator(old)))
		}
		comma, hasComma := s.commaAfter(end)
		switch {
		case changes[i].kept:
			lastKept = i
		case hasComma && comma == s.skipSpaces(end):
			splices = append(splices, s.remove(start, comma+1))
		case hasComma:
			splices = append(splices, s.remove(start, end), s.remove(comma, comma+1))
		default:
			splices = append(splices, s.remove(start, end))
		}
	}
	splices = append(splices, replacements...)
	if lastKept < 0 {
		return append(splices, insert(s.body(list)+len("["), strings.Join(tail, ", ")))
	}
	return append(splices, s.endFlowList(list, list.Content[lastKept], tail)...)
}

// endFlowList adds tail after last, the last old item that stays. The list ends
// with a comma if it did before.
func (s source) endFlowList(list, last *yaml.Node, tail []string) []splice {
	_, endedInComma := s.commaAfter(s.end(list.Content[len(list.Content)-1]))
	end := s.end(last)
	comma, hasComma := s.commaAfter(end)
	separator := s.separator(last)
	var splices []splice
	if len(tail) > 0 && separator != " " {
		// One item a line: the last one keeps its comment.
		lines := separator + strings.Join(tail, ","+separator)
		if !hasComma {
			splices = append(splices, insert(end, ","))
		}
		if endedInComma {
			lines += ","
		}
		return append(splices, insert(s.lineEnd(end), lines))
	}
	for _, text := range tail {
		splices = append(splices, insert(end, ", "+text))
	}
	if hasComma && !endedInComma {
		after := comma + 1
		if !s.endsLine(after) {
			after = s.skipSpaces(after)
		}
		splices = append(splices, splice{comma, after, ""})
	}
	return splices
}

// separator returns the white space between item and a new neighbour: a line
// break if item has its line to itself.
func (s source) separator(item *yaml.Node) string {
	start, end := s.start(item), s.end(item)
	comma, hasComma := s.commaAfter(end)
	if hasComma {
		end = comma + 1
	}
	if s.startsLine(start) && s.endsLine(end) && end <= s.lineEnd(start) {
		return s.breakTo(start)
	}
	return " "
}
