# Lua 5.4.
#
# Lua needs no parser to find its tokens. The attributes in `<const>` and
# `<close>` are names. LuaJIT's number suffixes (1LL, 2i) are errors, and so are
# the unknown escapes that Lua 5.1 let pass.
name: lua

whitespace: '[ \t\v\f\r\n]+'

# The longer opener wins, so `--[[` is never a line comment.
comments:
  line: '--'
  block: {start: '--[[', end: ']]'}

keywords: [
  and, break, do, else, elseif, end, 'false', for, function, goto, if, in, local, nil, not, or,
  repeat, return, then, 'true', until, while,
]

operators:
  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_DIV: '/'
  OP_FLOOR_DIV: '//'
  OP_MOD: '%'
  OP_POW: '^'
  OP_LENGTH: '#'
  OP_AND: '&'
  OP_OR: '|'
  OP_TILDE: '~'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_CONCAT: '..'
  OP_EQ: '=='
  OP_NE: '~='
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_ASSIGN: '='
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
  OP_DOUBLE_COLON: '::'
  OP_SEMICOLON: ';'

fragments:
  HEX: '[0-9a-fA-F]'
  DECIMAL: '(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?'
  HEXADECIMAL: '0[xX](?:{{HEX}}+(?:\.{{HEX}}*)?|\.{{HEX}}+)(?:[pP][+-]?[0-9]+)?'
  BYTE: '[01][0-9]{2}|2[0-4][0-9]|25[0-5]|[0-9]{1,2}(?![0-9])'
  # A string goes on past an escaped line end, and past the white space after \z.
  GAP: '\\(?:\r\n?|\n|z[ \t\v\f\r\n]*)'
  ESCAPE: '{{GAP}}|\\(?:[abfnrtv\\"'']|{{BYTE}}|x{{HEX}}{2}|u\{{{HEX}}+\})'
  LOOSE_DOUBLE: '"(?:[^"\\\r\n]|{{GAP}}|\\[^\r\n])*'
  LOOSE_SINGLE: '''(?:[^''\\\r\n]|{{GAP}}|\\[^\r\n])*'

other:
  ID: '[A-Za-z_][0-9A-Za-z_]*'
  INT: '0[xX]{{HEX}}+|[0-9]+'
  FLOAT: '{{HEXADECIMAL}}|{{DECIMAL}}'
  STRING: '"(?:[^"\\\r\n]|{{ESCAPE}})*"|''(?:[^''\\\r\n]|{{ESCAPE}})*'''
  # Counting equals signs takes a backreference, which is slow. The common form
  # has none, and a rule of its own keeps it fast.
  LONG_STRING: '\[\[[\s\S]*?\]\]'
  LEVELED_STRING: {match: '\[(=+)\[[\s\S]*?\]\1\]', kind: LONG_STRING}
  # This rule beats the line comment because all its matches begin with `--`.
  LEVELED_COMMENT: {match: '--\[(=+)\[[\s\S]*?\]\1\]', kind: COMMENT, skip: true}
  # Lua skips a file's first line if it starts with `#`.
  HASHBANG: {match: '\A#[^\r\n]*', kind: COMMENT, skip: true}

  # These loose rules come last, so that they lose every tie with a sound token.
  BAD_NUMBER:
    match: '0[xX](?:[pP][+-]|[0-9A-Za-z_.])*|\.?[0-9](?:[eE][+-]|[0-9A-Za-z_.])*'
    error: malformed number
  BAD_STRING: {match: '{{LOOSE_DOUBLE}}"|{{LOOSE_SINGLE}}''', error: string has an invalid escape}
  UNCLOSED_STRING: {match: '(?:{{LOOSE_DOUBLE}}|{{LOOSE_SINGLE}})\\?', error: unclosed string}
  UNCLOSED_LONG_STRING: {match: '\[\[[\s\S]*?(?:\]\]|\z)', error: unclosed long string}
  UNCLOSED_LEVELED_STRING: {match: '\[(=+)\[[\s\S]*?(?:\]\1\]|\z)', error: unclosed long string}
  UNCLOSED_LEVELED_COMMENT: {match: '--\[(=+)\[[\s\S]*?(?:\]\1\]|\z)', error: unclosed long comment}

tests:
  - input: "#!/bin/lua\nlocal n = #t // 2 .. ..."
    want: [KW_LOCAL, ID n, OP_ASSIGN, OP_LENGTH, ID t, OP_FLOOR_DIV, INT 2, OP_CONCAT, OP_ELLIPSIS]
  - input: '3 0xe+1 3. .5e-2 0x.1p4 0xA.8'
    want: [INT 3, INT 0xe, OP_ADD, INT 1, FLOAT 3., FLOAT .5e-2, FLOAT 0x.1p4, FLOAT 0xA.8]
  - input: "'\\65\\255\\x41\\u{41}\\'' \"a\\z \n b\\\r\nc\""
    want: ["STRING '\\65\\255\\x41\\u{41}\\''", "STRING \"a\\z \n b\\\r\nc\""]
  # A long bracket ends at one of the same level.
  - input: "[[a\n]=]]] [==[b]]]=]]==]"
    want: ["LONG_STRING [[a\n]=]]", OP_RBRACKET, 'LONG_STRING [==[b]]]=]]==]']
  - input: "--[==[ a\n]] ]==] b --[= x\nc --[[ d\n]] e"
    want: [ID b, ID c, ID e]
  # Each malformed literal is one error.
  - input: "1..2 3x 0x '\\256' \"\\q\" 'a\r\nb"
    want: [ERROR 1..2, ERROR 3x, ERROR 0x, "ERROR '\\256'", 'ERROR "\q"', "ERROR 'a", ID b]
  - input: "a --[[ b\nc"
    want: [ID a, "ERROR --[[ b\nc"]
  - input: "--[=[ a\n]]"
    want: ["ERROR --[=[ a\n]]"]
  - input: '[[a]'
    want: ['ERROR [[a]']
  - input: '[=[a]]'
    want: ['ERROR [=[a]]']
