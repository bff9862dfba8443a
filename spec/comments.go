package spec

import "gopkg.in/yaml.v3"

func (r *reader) readComments(m *modeDraft, n *yaml.Node) {
	if n.Kind != yaml.MappingNode && !isBlank(n) {
		r.faultf(r.pos(n), "comments must be a map; write {line: '//', block: {start: '/*', end: '*/'}} with your marks")
		return
	}
	for _, f := range r.fields(n, "comments", commentsKeys) {
		list, read := &m.lineComments, r.lineComment
		if f.name == "block" {
			list, read = &m.blockComments, r.blockComment
		}
		*list = nil
		if isNone(f.value) {
			continue
		}
		for _, item := range r.items(f.value) {
			c := commentDraft{Comment: &Comment{Pos: r.pos(item), Boundary: true, Inherited: r.inherited}}
			if read(&c, item) {
				*list = append(*list, c)
			}
		}
	}
}

func (r *reader) lineComment(c *commentDraft, n *yaml.Node) bool {
	if isLongForm(n, lineCommentKeys) {
		if !r.readCommentOptions(c, n, "a line comment", lineCommentKeys) {
			return false
		}
		if c.Start == "" {
			r.faultf(c.Pos, "this line comment has no opener; add text: '...'")
		}
	} else {
		c.Start = orNothing(r.literal(n)).text
	}
	return c.Start != ""
}

func (r *reader) blockComment(c *commentDraft, n *yaml.Node) bool {
	switch {
	case n.Kind != yaml.MappingNode && !isBlank(n):
		r.faultf(c.Pos, "a block comment is a pair of marks; write {start: '/*', end: '*/'}")
	case !r.readCommentOptions(c, n, "a block comment", blockCommentKeys):
	case c.Start == "":
		r.warnf(c.Pos, "this block comment has no start mark, so it is switched off; add start: '...' or remove it")
	case c.End == "":
		r.warnf(c.Pos, "this block comment has no end mark, so it is switched off; add end: '...' or remove it")
	case c.Nested && c.Start == c.End:
		r.faultf(c.Pos, "a comment whose two marks are the same cannot nest; remove nested")
	default:
		return true
	}
	return false
}

// readCommentOptions reports whether it found no fault.
func (r *reader) readCommentOptions(c *commentDraft, n *yaml.Node, what string, keys []string) bool {
	faults := len(r.faults)
	for _, f := range r.fields(n, what, keys) {
		switch f.name {
		case "text", "start":
			c.Start = r.mark(f.value)
		case "end":
			c.End = r.mark(f.value)
		case "nested":
			c.Nested = r.flag(f.value)
		case "ignore_case":
			c.ignoreCase = new(r.flag(f.value))
		case "boundary":
			c.Boundary = r.flag(f.value)
		}
	}
	return len(r.faults) == faults
}

// mark reads a comment's mark, which may be left empty.
func (r *reader) mark(n *yaml.Node) string {
	text := r.from(n)
	if isBlank(n) && text[0] != '!' && !startsComment(text) || n.Style&quotedStyles != 0 && n.Value == "" {
		return ""
	}
	return orNothing(r.literal(n)).text
}
