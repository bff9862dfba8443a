package peer

import "strings"

// dollarString takes the string that opens with the tag from start to body.
func (l *Lexer) dollarString(start, body int) Token {
	tag := l.src[start:body]
	length := strings.Index(l.src[body:], tag)
	if length < 0 {
		return l.spanning(sqlERROR, start, len(l.src)-1)
	}
	return l.spanning(sqlDOLLAR_STRING, start, body+length+len(tag))
}

// nestedComment passes the comment at start and returns its end.
func (l *Lexer) nestedComment(start int) int {
	end := start + len("/*")
	for depth := 1; depth > 0; {
		star := strings.IndexByte(l.src[end:], '*')
		switch at := end + star; {
		case star < 0:
			end, depth = len(l.src)-1, 0
		case star > 0 && l.src[at-1] == '/':
			end, depth = at+1, depth+1
		case l.src[at+1] == '/':
			end, depth = at+2, depth-1
		default:
			end = at + 1
		}
	}
	l.cross(start, end)
	return end
}

// operator takes as much of a run of marks as is one operator: it stops before
// a comment, and one of standard marks alone does not end in a sign.
func (l *Lexer) operator(start, end int) Token {
	text := l.src[start:end]
	text, _, _ = strings.Cut(text, "--")
	text, _, _ = strings.Cut(text, "/*")
	if !strings.ContainsAny(text, "~!@#%^&|`?") {
		text = text[:max(1, len(strings.TrimRight(text, "+-")))]
	}
	kind := uint16(sqlOPERATOR)
	if len(text) < end-start {
		rest := New(text + "\x00")
		kind = rest.SQL().Kind
	}
	return l.spanning(kind, start, start+len(text))
}
