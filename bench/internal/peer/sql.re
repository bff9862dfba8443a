
package peer

// SQL returns the next token of PostgreSQL's SQL.
func (l *Lexer) SQL() Token {
	yyinput, yycursor, yymarker := l.src, l.pos, 0
	var kind uint16
	for {
		start := yycursor
		/*!re2c
		!include "shared.re";
		!include "sql_literals.re";

		letter = [A-Za-z_\x80-\xff];
		mark   = [-+*/<>=~!@#%^&|`?];

		digits   = [0-9] ("_"? [0-9])*;
		exponent = 'e' [+-]? digits;
		int      = '0x' ("_"? [0-9a-fA-F])+ | '0o' ("_"? [0-7])+ | '0b' ("_"? [01])+ | digits;
		float    = (digits "." digits? | "." digits) exponent? | digits exponent;

		comment = "--" [^\r\n\x00]*;
		joint   = ['] [ \t\v\f]* comment? [\r\n] ([ \t\v\f\r\n] | comment [\r\n])* ['];
		plain   = [^\r\n\x00\x80-\xff];

		[A-Za-z_] [A-Za-z_0-9$]* { kind = sqlID; goto token }
		letter (letter | [0-9$])* { return l.spanning(sqlID, start, yycursor) }
		["] (plain \ ["])+ ["]             { kind = sqlQUOTED_ID; goto token }
		'u&'? ["] ([^"\x00] | ["]["])+ ["] { return l.spanning(sqlQUOTED_ID, start, yycursor) }

		"$" [0-9]+  { kind = sqlPARAMETER; goto token }
		int         { kind = sqlINT; goto token }
		digits ".." { yycursor -= 2; kind = sqlINT; goto token }
		float       { kind = sqlFLOAT; goto token }

		['] (plain \ ['] | "''")* [']                            { kind = sqlSTRING; goto token }
		('n' | 'u&')? ['] ([^'\x00] | "''" | joint)* [']         { return l.spanning(sqlSTRING, start, yycursor) }
		'e' ['] ([^'\\\x00] | "\\" [^\x00] | "''" | joint)* ['] { return l.spanning(sqlESCAPE_STRING, start, yycursor) }
		[bBxX] ['] ([^'\x00] | joint)* [']                       { return l.spanning(sqlBIT_STRING, start, yycursor) }
		"$" (letter (letter | [0-9])*)? "$"                      { return l.dollarString(start, yycursor) }
		"\\" [^\r\n\x00]*                                        { return l.spanning(sqlPSQL_COMMAND, start, yycursor) }

		[\v\f]     { continue }
		comment    { continue }
		"/*" mark* { yycursor = l.nestedComment(start); continue }
		mark+      { return l.operator(start, yycursor) }
		*/
	token:
		l.pos = yycursor
		return Token{yyinput[start:yycursor], kind, Position{uint32(start), l.line, uint32(start - l.origin)}}
	}
}
