// The settings and rules that all the re2go scanners have.
re2c:yyfill:enable = 0;
re2c:sentinel = 0;
re2c:YYCTYPE = byte;

"\x00"        { return Token{Kind: EOF} }
*             { kind = 0; goto token }
[ \t]+        { continue }
"\n" [ \t]*   { l.line++; l.origin = start; continue }
"\r\n" [ \t]* { l.line++; l.origin = start + 1; continue }
"\r"          { l.line++; l.origin = start; continue }
