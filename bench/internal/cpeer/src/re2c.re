
#include "driver.h"

static void begin(char *src, size_t size) {}

static inline Token next(Lexer *l) {
	const char *YYCURSOR = l->cursor, *YYMARKER, *start;
	uint32_t kind;
	for (;;) {
		start = YYCURSOR;
		/*!re2c
		re2c:yyfill:enable = 0;
		re2c:sentinel = 0;
		re2c:YYCTYPE = "unsigned char";

		!include "go_literals.re";
		!include "go_patterns.re";

		ascii_name        { kind = goID; goto token; }
		name              { kind = goID; goto spanning; }
		int               { kind = goINT; goto token; }
		float             { kind = goFLOAT; goto token; }
		(int | float) "i" { kind = goIMAG; goto token; }
		ascii_char        { kind = goCHAR; goto token; }
		char              { kind = goCHAR; goto spanning; }
		ascii_string      { kind = goSTRING; goto token; }
		string            { kind = goSTRING; goto spanning; }
		raw_string        { kind = goRAW_STRING; goto spanning; }

		[ \t]+ | line_comment { continue; }
		block_comment         { cross(l, start, YYCURSOR); continue; }
		"\n" [ \t]* | "\r"    { newline(l, start); continue; }
		"\r\n" [ \t]*         { newline(l, start + 1); continue; }

		"\x00" { kind = END; goto token; }
		*      { kind = goERROR; goto token; }
		*/
	}
token:
	l->cursor = YYCURSOR;
	return token(l, kind, start, YYCURSOR);
spanning:
	l->cursor = YYCURSOR;
	return spanning(l, kind, start, YYCURSOR);
}
