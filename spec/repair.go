package spec

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// yaml.v3 stops at the first syntax error, with no column and often the wrong
// line. Nearly always the cause is an operator or a pattern without quotes. So
// we find the line ourselves, as the one after the longest beginning of the
// file that parses, blame a value on it, blank that value and parse again.

// repairBudget bounds the bytes parsed in search of syntax errors.
const repairBudget = 2 * MaxSize

// repair reports the syntax errors in text. If it can, it returns text without them, parsed.
func (d *document) repair(text string) (string, []*yaml.Node, bool) {
	lines := strings.SplitAfter(text, "\n")
	for budget := repairBudget; budget > 0; budget -= len(text) {
		in := &lineReader{lines: lines}
		roots, err := parseYAML(in)
		if err == nil {
			return strings.Join(lines, ""), roots, true
		}
		line, problem := splitError(err)
		end := in.started
		if problem == "found unexpected end of stream" && line > 0 {
			end = min(end, line) // for an unclosed quote the line is right
		}
		first := firstBadLine(lines[:end], &budget)
		if !d.blame(lines, first, in.started, problem) {
			break
		}
	}
	return "", nil, false
}

// splitError takes apart "yaml: line 3: problem". The line is 0 if there is none.
func splitError(err error) (line int, problem string) {
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	line, _ = strconv.Atoi(parts[1])
	return line, parts[2]
}

// A lineReader hands out at most a line at a time, and so tells how far a parser got.
type lineReader struct {
	lines   []string
	started int
	rest    string
}

func (r *lineReader) Read(p []byte) (int, error) {
	for r.rest == "" {
		if r.started == len(r.lines) {
			return 0, io.EOF
		}
		r.rest = r.lines[r.started]
		r.started++
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

// firstBadLine returns the index of the line after the longest beginning that parses.
func firstBadLine(lines []string, budget *int) int {
	// No need to parse up to each line in the middle of a long [list].
	inList := regexp.MustCompile(`^ +[^-#: ][^:]*,\s*$`)
	text := strings.Join(lines, "")
	for i := len(lines) - 1; i >= 0 && *budget > 0; i-- {
		text = text[:len(text)-len(lines[i])]
		if i > 0 && inList.MatchString(lines[i-1]) {
			continue
		}
		*budget -= len(text)
		if parses(text) {
			return i
		}
	}
	return len(lines) - 1
}

func parses(text string) bool {
	_, err := parseYAML(strings.NewReader(text))
	return err == nil
}

// blame reports the error in lines[first:end], and whether it could blank the bad value.
func (d *document) blame(lines []string, first, end int, problem string) bool {
	line := strings.TrimSuffix(lines[first], "\n")
	indent := indentation(line)
	// What stands before a value: list dashes and a key.
	lead := regexp.MustCompile(`^[ \t]*(?:- +)*(?:(?:[\pL\pN_][^\s:]*|'[^']*'|"[^"]*") *:(?:[ \t]+|$))?`).FindString(line)
	value := line[len(lead):]
	isFlow := strings.HasPrefix(value, "[") || strings.HasPrefix(value, "{")
	if strings.Contains(line[:indent], "\t") || len(lead) == indent && !isFlow || parses("key: "+value) {
		d.blameLayout(lines, first, problem)
		return false
	}

	text := strings.Join(lines[first:end], "")
	at, bad := len(lead), value
	if isFlow {
		offset, item := badFlowItem(text[at:])
		if offset > 0 {
			at, bad = at+offset, item
		}
		d.partial = d.partial || offset > 0 || strings.Contains(value, ", ")
	}
	bad, _, _ = strings.Cut(strings.TrimSpace(bad), " # ")
	bad = strings.TrimSpace(bad)
	lineStart := strings.LastIndexByte(text[:at], '\n') + 1
	pos := d.at(first+1+strings.Count(text[:at], "\n"), utf8.RuneCountInString(text[lineStart:at])+1)
	d.faultf(pos, "YAML cannot read %s; %s", show(bad), syntaxFix(bad))

	if continues(lines[first+1:], indent) {
		return false // blanking only this line would make new errors
	}
	d.blamed[d.at(first+1, utf8.RuneCountInString(lead)+1)] = true
	lines[first] = lead + "''\n"
	return true
}

// blameLayout reports an error on a line whose value is not the cause.
func (d *document) blameLayout(lines []string, i int, problem string) {
	indent := indentation(lines[i])
	if tab := strings.IndexByte(lines[i][:indent], '\t'); tab >= 0 {
		d.faultf(d.at(i+1, tab+1), "YAML does not allow a tab in indentation; indent with spaces")
		return
	}
	if strings.HasPrefix(lines[i], "```") {
		d.faultf(d.at(i+1, 1), "this is a Markdown code fence; remove the line")
		return
	}
	// Without the space a line is plain text, and YAML may stumble only on the next.
	previous := i - 1
	for previous > 0 && isEmptyLine(lines[previous]) {
		previous--
	}
	for _, j := range []int{max(previous, 0), i} {
		if m := regexp.MustCompile(`^( *\w+):(\S)`).FindStringSubmatch(lines[j]); m != nil {
			d.faultf(d.at(j+1, len(m[1])+1), "YAML needs a plain space after this colon, not %+q; add one, and put the text in single quotes", m[2])
			return
		}
	}
	d.faultf(d.at(i+1, indent+1), `YAML cannot read this line (%s); line it up with its neighbours, write it as "key: value", and put text in single quotes`, problem)
}

// continues reports that lines go on with a value that began on a line with the given indentation.
func continues(lines []string, indent int) bool {
	for _, line := range lines {
		if !isEmptyLine(line) {
			return indentation(line) > indent || strings.ContainsAny(strings.TrimSpace(line)[:1], "]}")
		}
	}
	return false
}

func isEmptyLine(line string) bool {
	content := strings.TrimSpace(line)
	return content == "" || content[0] == '#'
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func syntaxFix(bad string) string {
	switch {
	case strings.Contains(bad, "' '"):
		return "put a comma between texts in single quotes"
	case strings.HasPrefix(bad, "'"):
		return "end the text with a quote, and write each ' inside single quotes twice, as in 'it''s'"
	case len(bad) > 2 && bad[0] == '"' && bad[len(bad)-1] == '"' && !strings.Contains(bad[1:len(bad)-1], `"`):
		return "a backslash in double quotes is YAML's own escape, so " + useQuotes(bad[1:len(bad)-1])
	case len(bad) > 1 && strings.Count(bad, "[")+strings.Count(bad, "{") > strings.Count(bad, "]")+strings.Count(bad, "}"):
		return "close the bracket or, if this is text, put it in single quotes"
	}
	return useQuotes(bad)
}

// badFlowItem finds the first item that YAML cannot read in the [list] or {map}
// that starts text. The offset is 0 if the collection as a whole is to blame.
func badFlowItem(text string) (offset int, item string) {
	token := regexp.MustCompile(`^(?:\s+(?:# .*)?|[\[\]{},:]|'(?:[^'\n]|'')*'|"(?:[^"\\\n]|\\.)*"|(?:[^\[\]{},:\n]|:[^\s,])+)`)
	var open []int
	// last is where the item just read starts, or -1 after a separator.
	for at, last := 0, -1; at < len(text); {
		word := token.FindString(text[at:])
		switch c := word[0]; {
		case strings.TrimSpace(word[:1]) == "":
		case c == ',' || c == ':':
			if c == ',' && open[len(open)-1] == at-1 {
				return at - 1, text[at-1 : at]
			}
			if last < 0 {
				return at, regexp.MustCompile(`^.[^\s,\]}]*`).FindString(text[at:])
			}
			last = -1
		case c == ']' || c == '}':
			last, open = open[len(open)-1], open[:len(open)-1]
			if text[last] != c-2 { // each opener is two before its closer in ASCII
				return at, word
			}
			if len(open) == 0 {
				return 0, ""
			}
		case last >= 0:
			if strings.Contains(text[last:at], "\n") {
				return open[len(open)-1], firstLine(text[open[len(open)-1]:])
			}
			return last, strings.TrimSpace(text[last:at] + word)
		case c == '[' || c == '{':
			open = append(open, at)
		case strings.ContainsAny(word[:1], "!&*#") || !parses("[key: "+word+"]"):
			return at, strings.TrimSpace(word)
		default:
			last = at
		}
		at += len(word)
	}
	return 0, ""
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return strings.TrimSpace(line)
}
