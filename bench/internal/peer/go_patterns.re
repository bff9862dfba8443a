// The patterns of Go, for re2go and for re2c. In a sound program, every byte
// outside ASCII that stands in no literal or comment is part of a name.
high = [\x80-\xff];

ascii_name = [A-Za-z_] [A-Za-z_0-9]*;
name       = ([A-Za-z_] | high) ([A-Za-z_0-9] | high)*;

digits   = [0-9] [0-9_]*;
hex      = [0-9a-fA-F_];
exponent = 'e' [+-]? digits;
int      = digits | '0x' hex+ | '0b' [01_]+ | '0o' [0-7_]+;
float    = digits ("." digits? exponent? | exponent) | "." digits exponent?
         | '0x' hex* ("." hex*)? 'p' [+-]? digits;

escape       = "\\" [ -~];
ascii_char   = ['] ([^'\\\r\n\x00\x80-\xff] | escape)+ ['];
char         = ['] ([^'\\\n\x00] | escape)+ ['];
ascii_string = ["] ([^"\\\r\n\x00\x80-\xff] | escape)* ["];
string       = ["] ([^"\\\n\x00] | escape)* ["];
raw_string   = "`" [^`\x00]* "`";

line_comment  = "//" [^\n\x00]*;
block_comment = "/*" ([^*\x00] | "*"+ [^*/\x00])* "*"+ "/";
