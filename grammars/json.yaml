# JSON, as in RFC 8259.
#
# Only a parser can tell that the tokens form one value: a trailing comma or an
# open bracket is no fault to `scangen tokens`, and is one to `scangen parse`.
name: json

whitespace: '[ \t\r\n]+'

operators:
  OP_LBRACE: '{'
  OP_RBRACE: '}'
  OP_LBRACKET: '['
  OP_RBRACKET: ']'
  OP_COLON: ':'
  OP_COMMA: ','

fragments:
  ESCAPE: '\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})'
  LOOSE_TEXT: '(?:[^"\\\r\n]|\\[^\r\n])*'

other:
  STRING: '"(?:[^"\\\x00-\x1F]|{{ESCAPE}})*"'
  NUMBER: '-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?'
  # JSON has no names from which to pick keywords, so each is a rule.
  KW_TRUE: 'true'
  KW_FALSE: 'false'
  KW_NULL: 'null'

  # These loose rules come last, so that they lose every tie with a sound token.
  BAD_STRING:
    match: '"{{LOOSE_TEXT}}"'
    error: string has an unknown escape or a raw control character
  UNCLOSED_STRING:
    match: '"{{LOOSE_TEXT}}\\?'
    error: unclosed string
  BAD_NUMBER:
    match: '[-+.0-9][-+.0-9A-Za-z_]*'
    error: malformed number
  BAD_WORD:
    match: '[A-Za-z_][0-9A-Za-z_]*'
    error: a bare word must be true, false or null; put text in double quotes

syntax:
  _value: 'object | array | STRING | NUMBER | KW_TRUE | KW_FALSE | KW_NULL'
  object: '"{"! (member (","! member)*)? "}"!'
  member: 'STRING ":"! _value'
  array: '"["! (_value (","! _value)*)? "]"!'

# Rendering indents the value, with one member or element a line.
templates:
  object: '{%?0{%+%n%|%[:]{,%n%|}%-%n%|}}'
  member: '%0: %1'
  array: '[%?0{%+%n%|%[:]{,%n%|}%-%n%|}]'

tests:
  - input: '{"a": [1, {}], "b": "c"}'
    tree: '(object (member "a" (array 1 (object))) (member "b" "c"))'
  - input: '{"a": [true, false, null]}'
    want: [OP_LBRACE, STRING "a", OP_COLON, OP_LBRACKET, KW_TRUE, OP_COMMA, KW_FALSE, OP_COMMA, KW_NULL, OP_RBRACKET, OP_RBRACE]
  - input: '0 -0 12 -1.5 1e9 2.5E-3'
    want: [NUMBER 0, NUMBER -0, NUMBER 12, NUMBER -1.5, NUMBER 1e9, NUMBER 2.5E-3]
  - input: '"" "\"\\\/\n\u00e9" "é"'
    want: ['STRING ""', 'STRING "\"\\\/\n\u00e9"', 'STRING "é"']
  # Each slip is one error.
  - input: '01 1. .5 +1 1e 0x1F -Infinity'
    want: [ERROR 01, ERROR 1., ERROR .5, ERROR +1, ERROR 1e, ERROR 0x1F, ERROR -Infinity]
  - input: 'True nulls'
    want: [ERROR True, ERROR nulls]
  - input: "\"\\q\" \"a\tb\" \"open\r\n1"
    want: ['ERROR "\q"', "ERROR \"a\tb\"", 'ERROR "open', NUMBER@2:1 1]
