
package peer

// Go returns the next token of Go.
func (l *Lexer) Go() Token {
	yyinput, yycursor, yymarker := l.src, l.pos, 0
	var kind uint16
	for {
		start := yycursor
		/*!re2c
		!include "shared.re";
		!include "go_literals.re";
		!include "go_patterns.re";

		ascii_name        { kind = goID; goto token }
		name              { return l.spanning(goID, start, yycursor) }
		int               { kind = goINT; goto token }
		float             { kind = goFLOAT; goto token }
		(int | float) "i" { kind = goIMAG; goto token }
		ascii_char        { kind = goCHAR; goto token }
		char              { return l.spanning(goCHAR, start, yycursor) }
		ascii_string      { kind = goSTRING; goto token }
		string            { return l.spanning(goSTRING, start, yycursor) }
		raw_string        { return l.spanning(goRAW_STRING, start, yycursor) }
		line_comment      { continue }
		block_comment     { l.cross(start, yycursor); continue }
		*/
	token:
		l.pos = yycursor
		return Token{yyinput[start:yycursor], kind, Position{uint32(start), l.line, uint32(start - l.origin)}}
	}
}
