
package peer

// C returns the next token of C. It knows splices between tokens and inside strings and comments.
func (l *Lexer) C() Token {
	yyinput, yycursor, yymarker := l.src, l.pos, 0
	var kind uint16
	for {
		start := yycursor
		/*!re2c
		!include "shared.re";
		!include "c_literals.re";

		high   = [\x80-\xff];
		splice = "\\" [ \t\v\f]* ("\r\n" | [\r\n]);

		hex      = [0-9a-fA-F];
		long     = "ll" | "LL" | 'l';
		exponent = 'e' [+-]? [0-9]+;
		int      = ('0x' hex+ | '0b' [01]+ | "0" [0-7]* | [1-9] [0-9]*) ('u' long? | long 'u'?)?;
		float    = (([0-9]+ "." [0-9]* | "." [0-9]+) exponent? | [0-9]+ exponent
		         | '0x' (hex+ ("." hex*)? | "." hex+) 'p' [+-]? [0-9]+) [fFlL]?;

		escape     = "\\" [ -~];
		any_escape = splice | "\\" [^\r\n\x00];
		prefix     = "u8" | [uUL];

		[A-Za-z_$] [A-Za-z_$0-9]*                   { kind = cID; goto token }
		([A-Za-z_$] | high) ([A-Za-z_$0-9] | high)* { return l.spanning(cID, start, yycursor) }

		int                                     { kind = cINT; goto token }
		float                                   { kind = cFLOAT; goto token }
		"."? [0-9] ([eEpP] [+-] | [0-9.A-Za-z_])* { kind = cPP_NUMBER; goto token }

		prefix? ["] ([^"\\\r\n\x00\x80-\xff] | escape)* ["] { kind = cSTRING; goto token }
		prefix? ["] ([^"\\\r\n\x00] | any_escape)* ["]      { return l.spanning(cSTRING, start, yycursor) }
		[uUL]? ['] ([^'\\\r\n\x00\x80-\xff] | escape)+ [']  { kind = cCHAR; goto token }
		[uUL]? ['] ([^'\\\r\n\x00] | any_escape)+ [']       { return l.spanning(cCHAR, start, yycursor) }

		[\v\f]                                     { continue }
		splice                                     { l.line++; l.origin = yycursor - 1; continue }
		"//" [^\r\n\x00]*                          { continue }
		"//" ([^\r\n\x00] | splice)*               { l.cross(start, yycursor); continue }
		"/*" ([^*\x00] | "*"+ [^*/\x00])* "*"+ "/" { l.cross(start, yycursor); continue }
		*/
	token:
		l.pos = yycursor
		return Token{yyinput[start:yycursor], kind, Position{uint32(start), l.line, uint32(start - l.origin)}}
	}
}
