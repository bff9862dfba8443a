# Go 1.26, token for token as go/scanner reads it.
#
# An inserted semicolon has the kind of a written one, OP_SEMICOLON, and no text.
# Go needs no parser to find its tokens. Unlike go/scanner, this grammar also
# inserts a semicolon at a CR that no LF follows.
name: go

whitespace: '[ \t\r\n]+'

comments:
  line: '//'
  block: {start: '/*', end: '*/'}

keywords: [
  break, case, chan, const, continue, default, defer, else, fallthrough, for, func, go, goto,
  if, import, interface, map, package, range, return, select, struct, switch, type, var,
]

operators:
  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_QUO: '/'
  OP_REM: '%'
  OP_AND: '&'
  OP_OR: '|'
  OP_XOR: '^'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_AND_NOT: '&^'
  OP_ADD_ASSIGN: '+='
  OP_SUB_ASSIGN: '-='
  OP_MUL_ASSIGN: '*='
  OP_QUO_ASSIGN: '/='
  OP_REM_ASSIGN: '%='
  OP_AND_ASSIGN: '&='
  OP_OR_ASSIGN: '|='
  OP_XOR_ASSIGN: '^='
  OP_SHL_ASSIGN: '<<='
  OP_SHR_ASSIGN: '>>='
  OP_AND_NOT_ASSIGN: '&^='
  OP_LAND: '&&'
  OP_LOR: '||'
  OP_ARROW: '<-'
  OP_INC: '++'
  OP_DEC: '--'
  OP_EQ: '=='
  OP_NE: '!='
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_ASSIGN: '='
  OP_DEFINE: ':='
  OP_NOT: '!'
  OP_TILDE: '~'
  OP_ELLIPSIS: '...'
  OP_LPAREN: '('
  OP_RPAREN: ')'
  OP_LBRACKET: '['
  OP_RBRACKET: ']'
  OP_LBRACE: '{'
  OP_RBRACE: '}'
  OP_COMMA: ','
  OP_DOT: '.'
  OP_COLON: ':'
  OP_SEMICOLON: ';'

fragments:
  HEX: '[0-9a-fA-F]'
  DIGITS: '[0-9](?:_?[0-9])*'
  HEX_DIGITS: '{{HEX}}(?:_?{{HEX}})*'
  EXPONENT: '[eE][+-]?{{DIGITS}}'
  DECIMAL_FLOAT: '{{DIGITS}}(?:\.{{DIGITS}}?{{EXPONENT}}?|{{EXPONENT}})|\.{{DIGITS}}{{EXPONENT}}?'
  HEX_FLOAT: '0[xX](?:_?{{HEX_DIGITS}}(?:\.{{HEX_DIGITS}}?)?|\.{{HEX_DIGITS}})[pP][+-]?{{DIGITS}}'
  LOOSE_MANTISSA: '0[xX][0-9a-fA-F_]*(?:\.[0-9a-fA-F_]*)?|(?:0[bBoO]|[0-9])[0-9_]*(?:\.[0-9_]*)?|\.[0-9][0-9_]*'
  # Four hex digits that name no surrogate, and eight that name a code point.
  HEX4: '[0-9a-cA-CefEF]{{HEX}}{3}|[dD][0-7]{{HEX}}{2}'
  HEX8: '00(?:00{{HEX4}}|(?:0[1-9a-fA-F]|10){{HEX}}{4})'
  ESCAPE: '\\(?:[abfnrtv\\]|[0-3][0-7]{2}|x{{HEX}}{2}|u{{HEX4}}|U{{HEX8}})'
  LOOSE_STRING: '"(?:[^"\\\r\n]|\\[^\r\n])*'
  LOOSE_CHAR: '''(?:[^''\\\r\n]|\\[^\r\n])*'

other:
  ID: '[\p{L}_][\p{L}\p{Nd}_]*'
  INT: '0[xX]_?{{HEX_DIGITS}}|0[bB](?:_?[01])+|0[oO](?:_?[0-7])+|0(?:_?[0-7])*|[1-9](?:_?[0-9])*'
  FLOAT: '{{DECIMAL_FLOAT}}|{{HEX_FLOAT}}'
  # go/scanner does not check an imaginary number's digits against its base.
  IMAG: '(?:(?:0[bBoO]_?)?{{DIGITS}}|0[xX]_?{{HEX_DIGITS}}|{{DECIMAL_FLOAT}}|{{HEX_FLOAT}})i'
  CHAR: '''(?:[^''\\\n]|\\''|{{ESCAPE}})'''
  STRING: '"(?:[^"\\\n]|\\"|{{ESCAPE}})*"'
  RAW_STRING: '`[^`]*`'

  # Only an LF ends a line comment: it runs on past a lone CR.
  COMMENT_WITH_CR: {match: '//[^\r\n]*(?:\r(?!\n)[^\r\n]*)+', kind: COMMENT, skip: true}

  # These loose rules come last, so that they lose every tie with a sound token.
  BAD_NUMBER: {match: '{{LOOSE_MANTISSA}}(?:[eEpP][+-]?[0-9_]*)?i?', error: malformed number}
  BAD_CHAR: {match: '{{LOOSE_CHAR}}''', error: a rune literal holds one character or one valid escape}
  BAD_STRING: {match: '{{LOOSE_STRING}}"', error: string has an invalid escape}
  UNCLOSED_CHAR: {match: '{{LOOSE_CHAR}}\\?', error: unclosed rune literal}
  UNCLOSED_STRING: {match: '{{LOOSE_STRING}}\\?', error: unclosed string}
  UNCLOSED_RAW_STRING: {match: '`[^`]*', error: unclosed raw string}

# A line that ends in one of these tokens ends a statement. An ERROR is as a
# rule a malformed literal, so it counts as one.
terminator:
  kind: OP_SEMICOLON
  after: [
    ID, INT, FLOAT, IMAG, CHAR, STRING, RAW_STRING, ERROR,
    break, continue, fallthrough, return, '++', '--', ')', ']', '}',
  ]

tests:
  - input: "func f(é1 ...T) {\n\treturn\n}\n"
    want: [KW_FUNC, ID f, OP_LPAREN, ID é1, OP_ELLIPSIS, ID T, OP_RPAREN, OP_LBRACE, KW_RETURN, OP_SEMICOLON@2:8, OP_RBRACE, OP_SEMICOLON@3:2]
  # A number takes the first dot.
  - input: '1..2;'
    want: [FLOAT 1., FLOAT .2, OP_SEMICOLON ;]
  # A semicolon comes at the first newline inside a comment, and at the end of the file.
  - input: "a /* x\ny\n*/ b +\nc // z\r\nd"
    want: [ID a, OP_SEMICOLON@1:7, ID b, OP_ADD, ID c, OP_SEMICOLON, ID d, OP_SEMICOLON@5:2]
  - input: "// a\rb\n;"
    want: [OP_SEMICOLON ;]
  - input: '0 0_7 0o17 0B1_0 0x_Ff 1_000 09.5 1e-3 0x1.8p+1 0X.Ap0 089i 0b1i 0x1p2i;'
    want: [INT 0, INT 0_7, INT 0o17, INT 0B1_0, INT 0x_Ff, INT 1_000, FLOAT 09.5, FLOAT 1e-3, FLOAT 0x1.8p+1, FLOAT 0X.Ap0, IMAG 089i, IMAG 0b1i, IMAG 0x1p2i, OP_SEMICOLON]
  - input: "'é' '\\'' '\\U0010FFFF' \"a\\\"\\377\\x00\" `\\\n`;"
    want: ["CHAR 'é'", "CHAR '\\''", "CHAR '\\U0010FFFF'", 'STRING "a\"\377\x00"', "RAW_STRING `\\\n`", OP_SEMICOLON]
  # Each malformed literal is one error.
  - input: '08 0x 1__0 0b12 1e+ 0x1.8;'
    want: [ERROR 08, ERROR 0x, ERROR 1__0, ERROR 0b12, ERROR 1e+, ERROR 0x1.8, OP_SEMICOLON]
  - input: "'ab' \"\\uD800\" 'a\n\"b\n`c\n"
    want: ["ERROR 'ab'", 'ERROR "\uD800"', "ERROR 'a", OP_SEMICOLON, 'ERROR "b', OP_SEMICOLON, "ERROR `c\n", OP_SEMICOLON]
