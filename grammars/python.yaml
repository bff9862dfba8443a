# Python 3.11, token for token as its tokenize module reads it, with NEWLINE,
# INDENT and DEDENT.
#
# Only a parser can tell the soft keywords (match, case and _) from names, or
# look inside an f-string, which is one STRING up to this version. As in the
# interpreter, and unlike in tokenize, a lone CR outside a string ends a line.
name: python

whitespace: '[ \t\f\r\n]+'

comments:
  line: '#'

# Every token can end a statement, but not inside brackets or before a backslash.
terminator:
  kind: NEWLINE
  brackets: [['(', ')'], ['[', ']'], ['{', '}']]
  continuation: '\\'

indent: {tab_size: 8}

keywords: [
  'False', 'None', 'True', and, as, assert, async, await, break, class, continue, def, del,
  elif, else, except, finally, for, from, global, if, import, in, is, lambda, nonlocal, not,
  or, pass, raise, return, try, while, with, yield,
]

operators:
  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_POW: '**'
  OP_DIV: '/'
  OP_FLOOR_DIV: '//'
  OP_MOD: '%'
  OP_AT: '@'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_AND: '&'
  OP_OR: '|'
  OP_XOR: '^'
  OP_TILDE: '~'
  OP_ADD_ASSIGN: '+='
  OP_SUB_ASSIGN: '-='
  OP_MUL_ASSIGN: '*='
  OP_POW_ASSIGN: '**='
  OP_DIV_ASSIGN: '/='
  OP_FLOOR_DIV_ASSIGN: '//='
  OP_MOD_ASSIGN: '%='
  OP_AT_ASSIGN: '@='
  OP_SHL_ASSIGN: '<<='
  OP_SHR_ASSIGN: '>>='
  OP_AND_ASSIGN: '&='
  OP_OR_ASSIGN: '|='
  OP_XOR_ASSIGN: '^='
  OP_EQ: '=='
  OP_NE: '!='
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_ASSIGN: '='
  OP_WALRUS: ':='
  OP_ARROW: '->'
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
  # The single characters are those that Unicode keeps in names for stability.
  ID_START: '[\p{L}\p{Nl}_\u1885\u1886\u2118\u212E]'
  ID_PART: '[\p{L}\p{N}\p{Mn}\p{Mc}\p{Pc}\u00B7\u0387\u2118\u212E]'
  DIGITS: '[0-9](?:_?[0-9])*'
  EXPONENT: '[eE][+-]?{{DIGITS}}'
  FLOAT: '{{DIGITS}}(?:\.{{DIGITS}}?{{EXPONENT}}?|{{EXPONENT}})|\.{{DIGITS}}{{EXPONENT}}?'
  PREFIX: '[uU]|[bBfF][rR]?|[rR][bBfF]?'
  # A backslash shields the next character in a raw string too.
  ESCAPE: '\\(?:\r\n|[\s\S])'
  # In a long string, one or two quotes are text if something else follows them.
  LONG_DOUBLE: '"""(?:"{0,2}(?:[^"\\]|{{ESCAPE}}))*'
  LONG_SINGLE: '''{3}(?:''{0,2}(?:[^''\\]|{{ESCAPE}}))*'

other:
  ID: '{{ID_START}}{{ID_PART}}*'
  # No rule refuses a name right after a number, for `1if x else 2` is valid.
  INT: '0[xX](?:_?[0-9a-fA-F])+|0[oO](?:_?[0-7])+|0[bB](?:_?[01])+|0(?:_?0)*|[1-9](?:_?[0-9])*'
  FLOAT: '{{FLOAT}}'
  IMAG: '(?:{{FLOAT}}|{{DIGITS}})[jJ]'
  STRING: '{{PREFIX}}?(?:"(?:[^"\\\n]|{{ESCAPE}})*"|''(?:[^''\\\n]|{{ESCAPE}})*'')'
  LONG_STRING:
    match: '{{PREFIX}}?(?:{{LONG_DOUBLE}}"""|{{LONG_SINGLE}}''{3})'
    kind: STRING

  # These stop short of a closing quote, so they win only where there is none.
  UNCLOSED_STRING:
    match: '{{PREFIX}}?(?:"(?:[^"\\\r\n]|{{ESCAPE}})*|''(?:[^''\\\r\n]|{{ESCAPE}})*)\\?'
    error: unclosed string
  UNCLOSED_LONG_STRING:
    match: '{{PREFIX}}?(?:{{LONG_DOUBLE}}"{0,2}|{{LONG_SINGLE}}''{0,2})\\?'
    error: unclosed triple-quoted string

tests:
  # The last NEWLINE is supplied, and the open blocks are closed.
  - input: "def f(x):\n    if x:\n        pass\n    return é"
    want: [KW_DEF, ID f, OP_LPAREN, ID x, OP_RPAREN, OP_COLON, NEWLINE@1:10, INDENT@2:5, KW_IF, ID x, OP_COLON, NEWLINE, INDENT, KW_PASS, NEWLINE, DEDENT@4:5, KW_RETURN, ID é, NEWLINE@4:13, DEDENT]
  # No NEWLINE comes inside brackets or after a backslash.
  - input: "a = [1,\n  2] + \\\r\n    b\n"
    want: [ID a, OP_ASSIGN, OP_LBRACKET, INT 1, OP_COMMA, INT 2, OP_RBRACKET, OP_ADD, ID b, NEWLINE@3:6]
  # Blank lines and comment lines do not count.
  - input: "\n  # one\na\n\n      # two\n  \nb\n"
    want: [ID a, NEWLINE, ID b, NEWLINE]
  # A tab goes to the next stop of 8, and a form feed resets the column.
  - input: "a\n  \tb\n        c\n  \fd\n"
    want: [ID a, NEWLINE, INDENT, ID b, NEWLINE, ID c, NEWLINE, DEDENT, ID d, NEWLINE]
  # A dedent must return to a level that was opened.
  - input: "a\n    b\n  c\n"
    want: [ID a, NEWLINE, INDENT, ID b, NEWLINE, DEDENT, ERROR@3:3, ID c, NEWLINE]
  - input: '1if x else 0or match'
    want: [INT 1, KW_IF, ID x, KW_ELSE, INT 0, KW_OR, ID match, NEWLINE]
  - input: '0_0 0x_fF 0o7 0B1 1_000 1. .5e-3 09.5 1E9 07j 1.5J 1..real'
    want: [INT 0_0, INT 0x_fF, INT 0o7, INT 0B1, INT 1_000, FLOAT 1., FLOAT .5e-3, FLOAT 09.5, FLOAT 1E9, IMAG 07j, IMAG 1.5J, FLOAT 1., OP_DOT, ID real, NEWLINE]
  - input: 'Rb"\"" f"{a!r}" u"" ur""'
    want: ['STRING Rb"\""', 'STRING f"{a!r}"', 'STRING u""', ID ur, 'STRING ""', NEWLINE]
  - input: "'''a\n''b\\''''' ' 'c\\\r\nd'"
    want: ["STRING '''a\n''b\\''''", "STRING ' '", "STRING 'c\\\r\nd'", NEWLINE]
  - input: "'a\r\nb\"\"\"c\n\"\""
    want: ["ERROR 'a", NEWLINE, "ERROR b\"\"\"c\n\"\"", NEWLINE]
