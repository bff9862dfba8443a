
package peer

// JSON returns the next token of JSON.
func (l *Lexer) JSON() Token {
	yyinput, yycursor, yymarker := l.src, l.pos, 0
	var kind uint16
	for {
		start := yycursor
		/*!re2c
		!include "shared.re";
		!include "json_literals.re";

		escape = "\\" [ -~];

		"true"  { kind = jsonKW_TRUE; goto token }
		"false" { kind = jsonKW_FALSE; goto token }
		"null"  { kind = jsonKW_NULL; goto token }

		"-"? ("0" | [1-9] [0-9]*) ("." [0-9]+)? ('e' [+-]? [0-9]+)? { kind = jsonNUMBER; goto token }

		["] ([^"\\\x00-\x1f\x80-\xff] | escape)* ["] { kind = jsonSTRING; goto token }
		["] ([^"\\\x00-\x1f] | escape)* ["]          { return l.spanning(jsonSTRING, start, yycursor) }
		*/
	token:
		l.pos = yycursor
		return Token{yyinput[start:yycursor], kind, Position{uint32(start), l.line, uint32(start - l.origin)}}
	}
}
