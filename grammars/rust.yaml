# Rust, edition 2021.
#
# Only a parser can split `>>` in `Vec<Vec<u8>>`, `&&` in `&&x` and `0.1` in
# `pair.0.1`, or tell the weak keywords (union, macro_rules, raw, safe) from
# names. Doc comments are skipped like the others. A literal's suffix is ASCII.
name: rust

whitespace: '[ \t\v\f\r\n\u0085\u200E\u200F\u2028\u2029]+'

comments:
  line: '//'
  block: {start: '/*', end: '*/', nested: true}

keywords:
  KW_AS: as
  KW_ASYNC: async
  KW_AWAIT: await
  KW_BREAK: break
  KW_CONST: const
  KW_CONTINUE: continue
  KW_CRATE: crate
  KW_DYN: dyn
  KW_ELSE: else
  KW_ENUM: enum
  KW_EXTERN: extern
  KW_FALSE: 'false'
  KW_FN: fn
  KW_FOR: for
  KW_IF: if
  KW_IMPL: impl
  KW_IN: in
  KW_LET: let
  KW_LOOP: loop
  KW_MATCH: match
  KW_MOD: mod
  KW_MOVE: move
  KW_MUT: mut
  KW_PUB: pub
  KW_REF: ref
  KW_RETURN: return
  KW_SELF: self
  KW_SELF_TYPE: Self
  KW_STATIC: static
  KW_STRUCT: struct
  KW_SUPER: super
  KW_TRAIT: trait
  KW_TRUE: 'true'
  KW_TYPE: type
  KW_UNDERSCORE: _
  KW_UNSAFE: unsafe
  KW_USE: use
  KW_WHERE: where
  KW_WHILE: while
  # Reserved for later use.
  KW_ABSTRACT: abstract
  KW_BECOME: become
  KW_BOX: box
  KW_DO: do
  KW_FINAL: final
  KW_MACRO: macro
  KW_OVERRIDE: override
  KW_PRIV: priv
  KW_TRY: try
  KW_TYPEOF: typeof
  KW_UNSIZED: unsized
  KW_VIRTUAL: virtual
  KW_YIELD: yield

operators:
  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_DIV: '/'
  OP_REM: '%'
  OP_AND: '&'
  OP_OR: '|'
  OP_XOR: '^'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_ADD_ASSIGN: '+='
  OP_SUB_ASSIGN: '-='
  OP_MUL_ASSIGN: '*='
  OP_DIV_ASSIGN: '/='
  OP_REM_ASSIGN: '%='
  OP_AND_ASSIGN: '&='
  OP_OR_ASSIGN: '|='
  OP_XOR_ASSIGN: '^='
  OP_SHL_ASSIGN: '<<='
  OP_SHR_ASSIGN: '>>='
  OP_LAND: '&&'
  OP_LOR: '||'
  OP_EQ: '=='
  OP_NE: '!='
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_ASSIGN: '='
  OP_NOT: '!'
  OP_TILDE: '~'
  OP_QUESTION: '?'
  OP_AT: '@'
  OP_HASH: '#'
  OP_DOLLAR: '$'
  OP_ARROW: '->'
  OP_LEFT_ARROW: '<-'
  OP_FAT_ARROW: '=>'
  OP_RANGE: '..'
  OP_RANGE_INCLUSIVE: '..='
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
  # \p{Cn}, the unassigned code points, admits the letters of later Unicode versions.
  ID_START: '[\p{L}\p{Nl}\p{Cn}_\u1885\u1886\u2118\u212E]'
  ID_PART: '{{ID_START}}|[\p{Mn}\p{Mc}\p{Nd}\p{Pc}\u00B7\u0387\u1369-\u1371\u19DA\u200C\u200D\u30FB\uFF65]'
  NAME: '{{ID_START}}{{ID_PART}}*'

  # Any literal may carry any suffix, which a macro can give a meaning.
  SUFFIX: '[A-Za-z_][0-9A-Za-z_]*'
  NUMBER_SUFFIX: '[A-DF-Za-df-z][0-9A-Za-z_]*'
  HEX: '[0-9a-fA-F]'
  DIGITS: '[0-9][0-9_]*'
  EXPONENT: '[eE][+-]?_*{{DIGITS}}'
  PREFIXED: '0x_*{{HEX}}[0-9a-fA-F_]*|0o_*[0-7][0-7_]*|0b_*[01][01_]*'

  SIMPLE_ESCAPE: '\\[nrt0\\''"]'
  BYTE_ESCAPE: '{{SIMPLE_ESCAPE}}|\\x{{HEX}}{2}'
  UNICODE_ESCAPE: '\\u\{(?:{{HEX}}_*){1,6}\}'
  ESCAPE: '{{SIMPLE_ESCAPE}}|\\x[0-7]{{HEX}}|{{UNICODE_ESCAPE}}'
  CONTINUATION: '\\\r?\n'
  LOOSE_STRING: '[bc]?"(?:[^"\\]|\\[\s\S])*'

other:
  ID: '{{NAME}}'
  RAW_ID: 'r#{{NAME}}'
  # `'a'` is longer than `'a`, so the longest match tells these two apart.
  LIFETIME: '''(?:r#)?{{NAME}}'
  CHAR: '''(?:[^''\\\r\n\t]|{{ESCAPE}})''{{SUFFIX}}?'
  BYTE: 'b''(?:[\x00-\x7F-[''\\\r\n\t]]|{{BYTE_ESCAPE}})''{{SUFFIX}}?'

  # `1.` is a float, but the dots of `1..2` and `1.foo` are not the number's.
  FLOAT: '{{DIGITS}}(?:(?:\.{{DIGITS}}{{EXPONENT}}?|{{EXPONENT}}){{NUMBER_SUFFIX}}?|f32|f64|\.(?![.\p{L}\p{Nl}_]))'
  # This comes before INT, which would take the x of `0x` for a suffix.
  NO_DIGITS: {match: '0[xob]_*', error: number has no digits}
  INT: '(?:{{PREFIXED}}|{{DIGITS}}){{NUMBER_SUFFIX}}?'

  STRING: '"(?:[^"\\]|{{ESCAPE}}|{{CONTINUATION}})*"{{SUFFIX}}?'
  BYTE_STRING: 'b"(?:[\x00-\x7F-["\\]]|{{BYTE_ESCAPE}}|{{CONTINUATION}})*"{{SUFFIX}}?'
  C_STRING: 'c"(?:[^"\\]|{{BYTE_ESCAPE}}|{{UNICODE_ESCAPE}}|{{CONTINUATION}})*"{{SUFFIX}}?'
  # Counting hashes takes a backreference, which is slow, so the form with none
  # has a rule of its own.
  RAW_STRING: '[bc]?r"[^"]*"{{SUFFIX}}?'
  HASHED_STRING: {match: '[bc]?r(#+)"[\s\S]*?"\1{{SUFFIX}}?', kind: RAW_STRING}

  # A first line that starts with `#!` is skipped, unless it is an attribute.
  HASHBANG: {match: '\A#![ \t]*(?:[^\[/\s]|/[^/*\r\n])[^\r\n]*', kind: COMMENT, skip: true}
  # Only an LF ends a line comment: it runs on past a lone CR.
  COMMENT_WITH_CR: {match: '//[^\r\n]*(?:\r(?!\n)[^\r\n]*)+', kind: COMMENT, skip: true}

  # These loose rules come last, so that they lose every tie with a sound token.
  BAD_NUMBER: {match: '{{DIGITS}}(?:\.{{DIGITS}})?[0-9A-Za-z_]*', error: malformed number}
  BAD_CHAR:
    match: 'b?''(?:\\[^\r\n][0-9A-Za-z_{}]*|[0-9A-Za-z_]*|[^''\\\r\n])'''
    error: a character literal holds one character or one valid escape
  BAD_STRING: {match: '{{LOOSE_STRING}}"', error: string has an escape or a character that its type does not allow}
  UNCLOSED_STRING: {match: '{{LOOSE_STRING}}\\?', error: unclosed string}
  UNCLOSED_RAW_STRING: {match: '[bc]?r"[^"]*', error: unclosed raw string}
  UNCLOSED_HASHED_STRING: {match: '[bc]?r(#+)"[\s\S]*?(?:"\1|\z)', error: unclosed raw string}

tests:
  - input: "#!/bin/run\nlet r#type: Self = é_1;"
    want: [KW_LET, RAW_ID r#type, OP_COLON, KW_SELF_TYPE, OP_ASSIGN, ID é_1, OP_SEMICOLON]
  - input: '#![a]'
    want: [OP_HASH, OP_NOT, OP_LBRACKET, ID a, OP_RBRACKET]
  - input: "<'a,'static> 'a' '\\'' '\\u{1F6_00}' b'\\xFF'"
    want: [OP_LT, "LIFETIME 'a", OP_COMMA, "LIFETIME 'static", OP_GT, "CHAR 'a'", "CHAR '\\''", "CHAR '\\u{1F6_00}'", "BYTE b'\\xFF'"]
  - input: "a /* b /* c */ d */ e // f\rg\nh // i"
    want: [ID a, ID e, ID h]
  - input: '1..2 1.foo 1._0 1. ;'
    want: [INT 1, OP_RANGE, INT 2, INT 1, OP_DOT, ID foo, INT 1, OP_DOT, ID _0, FLOAT 1., OP_SEMICOLON]
  - input: '1_000u64 0xFFf32 0o7 0b_1i8 2.5e-3_f64 1E9 7f32'
    want: [INT 1_000u64, INT 0xFFf32, INT 0o7, INT 0b_1i8, FLOAT 2.5e-3_f64, FLOAT 1E9, FLOAT 7f32]
  - input: 'r"\" r##"a"#b"## br#"""#'
    want: ['RAW_STRING r"\"', 'RAW_STRING r##"a"#b"##', 'RAW_STRING br#"""#']
  - input: "\"a\n\\\"\\\n\" b\"\\xFF\" c\"é\""
    want: ["STRING \"a\n\\\"\\\n\"", 'BYTE_STRING b"\xFF"', 'C_STRING c"é"']
  # Each malformed literal is one error.
  - input: "0x 0b12 1e 'ab' '' '\\q' \"\\xFF\" b\"é\" \"a"
    want: [ERROR 0x, ERROR 0b12, ERROR 1e, "ERROR 'ab'", "ERROR ''", "ERROR '\\q'", 'ERROR "\xFF"', 'ERROR b"é"', 'ERROR "a']
  - input: 'r"a'
    want: ['ERROR r"a']
  - input: 'r##"a"#'
    want: ['ERROR r##"a"#']
