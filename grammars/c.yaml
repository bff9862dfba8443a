# C17 before preprocessing, token for token as clang's raw lexer reads it in its
# gnu17 dialect: `$` is a letter, `??/` is no trigraph, and blanks may stand
# between a backslash and the line end that it splices away.
#
# Only a preprocessor can tell that `<stdio.h>` is a header's name, or that the
# lone quote of `#error don't` is harmless. Only a parser can tell a typedef's
# name from a variable's.
#
# A splice may stand inside any token, and stays in its text. A keyword cut by
# one is an ID, a number a PP_NUMBER, and an operator a SPLICED_OPERATOR.
name: c

whitespace: '(?:[ \t\v\f\r\n\x00]|{{SPLICE}})+'

keywords: [
  auto, break, case, char, const, continue, default, do, double, else, enum, extern, float,
  for, goto, if, inline, int, long, register, restrict, return, short, signed, sizeof, static,
  struct, switch, typedef, union, unsigned, void, volatile, while,
  _Alignas, _Alignof, _Atomic, _Bool, _Complex, _Generic, _Imaginary, _Noreturn,
  _Static_assert, _Thread_local,
]

operators:
  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_DIV: '/'
  OP_MOD: '%'
  OP_AND: '&'
  OP_OR: '|'
  OP_XOR: '^'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_ADD_ASSIGN: '+='
  OP_SUB_ASSIGN: '-='
  OP_MUL_ASSIGN: '*='
  OP_DIV_ASSIGN: '/='
  OP_MOD_ASSIGN: '%='
  OP_AND_ASSIGN: '&='
  OP_OR_ASSIGN: '|='
  OP_XOR_ASSIGN: '^='
  OP_SHL_ASSIGN: '<<='
  OP_SHR_ASSIGN: '>>='
  OP_LAND: '&&'
  OP_LOR: '||'
  OP_INC: '++'
  OP_DEC: '--'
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
  OP_HASH: '#'
  OP_HASH_HASH: '##'
  # A digraph has the kind of the mark that it stands for.
  DIGRAPH_LBRACKET: {text: '<:', kind: OP_LBRACKET}
  DIGRAPH_RBRACKET: {text: ':>', kind: OP_RBRACKET}
  DIGRAPH_LBRACE: {text: '<%', kind: OP_LBRACE}
  DIGRAPH_RBRACE: {text: '%>', kind: OP_RBRACE}
  DIGRAPH_HASH: {text: '%:', kind: OP_HASH}
  DIGRAPH_HASH_HASH: {text: '%:%:', kind: OP_HASH_HASH}

fragments:
  SPLICE: '\\[ \t\v\f]*(?:\r\n?|\n)'
  # What may stand between any two characters of a token.
  S: '{{SPLICE}}*'

  HEX: '[0-9a-fA-F]'
  UNIVERSAL_NAME: '\\{{S}}(?:u(?:{{S}}{{HEX}}){4}|U(?:{{S}}{{HEX}}){8})'
  # The ranges that annex D of the standard allows in names.
  EXTENDED: '[\u00A8\u00AA\u00AD\u00AF\u00B2-\u00B5\u00B7-\u00BA\u00BC-\u00BE\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u167F\u1681-\u180D\u180F-\u1FFF\u200B-\u200D\u202A-\u202E\u203F\u2040\u2054\u2060-\u218F\u2460-\u24FF\u2776-\u2793\u2C00-\u2DFF\u2E80-\u2FFF\u3004-\u3007\u3021-\u302F\u3031-\uD7FF\uF900-\uFD3D\uFD40-\uFDCF\uFDF0-\uFE44\uFE47-\uFFFD\x{10000}-\x{EFFFD}]'
  LETTER: '[A-Za-z_]|{{EXTENDED}}|{{UNIVERSAL_NAME}}'

  LONG: 'll|LL|[lL]'
  EXPONENT: '[eE][+-]?[0-9]+'
  DECIMAL_FLOAT: '(?:[0-9]+\.[0-9]*|\.[0-9]+){{EXPONENT}}?|[0-9]+{{EXPONENT}}'
  HEX_FLOAT: '0[xX](?:{{HEX}}+(?:\.{{HEX}}*)?|\.{{HEX}}+)[pP][+-]?[0-9]+'

  ESCAPE: '{{SPLICE}}|\\{{S}}[^\r\n]'
  OPEN_STRING: '(?:(?:u{{S}}8|[uUL]){{S}})?"(?:[^"\\\r\n]|{{ESCAPE}})*'
  OPEN_CHAR: '(?:[uUL]{{S}})?''(?:[^''\\\r\n]|{{ESCAPE}})*'
  OPEN_COMMENT: '/{{S}}\*[\s\S]*?'

other:
  ID: '(?:{{LETTER}}|\$)(?:{{S}}(?:{{LETTER}}|[0-9$]))*'
  INT: '(?:0[xX]{{HEX}}+|0[bB][01]+|0[0-7]*|[1-9][0-9]*)(?:[uU]{{LONG}}?|{{LONG}}[uU]?)?'
  FLOAT: '(?:{{DECIMAL_FLOAT}}|{{HEX_FLOAT}})[fFlL]?'
  # Whatever else looks like a number is one token too. It is no error, for a
  # macro may paste it into something else, and compilers add their own suffixes.
  PP_NUMBER: '(?:\.{{S}})?[0-9](?:{{S}}(?:[eEpP]{{S}}[+-]|[0-9.]|{{LETTER}}))*'
  STRING: '{{OPEN_STRING}}"'
  EMPTY_CHAR: {match: '[uUL]?''''', error: empty character constant}
  CHAR: '{{OPEN_CHAR}}'''

  # The operators of two or more characters once more. On a tie the operator
  # wins, so this rule gets only those that hold a splice.
  SPLICED_OPERATOR: >-
    (?x) \.{{S}}\.{{S}}\. | %{{S}}:(?:{{S}}%{{S}}:)? | \#{{S}}\#
    | (?:<{{S}}<|>{{S}}>)(?:{{S}}=)? | [-+*/%&|^<>=!]{{S}}=
    | \+{{S}}\+ | -{{S}}- | &{{S}}& | \|{{S}}\| | [-:%]{{S}}> | <{{S}}[:%]

  # These are rules, not `comments`, because of the splices.
  LINE_COMMENT: {match: '/{{S}}/(?:{{SPLICE}}|[^\r\n])*', kind: COMMENT, skip: true}
  BLOCK_COMMENT: {match: '{{OPEN_COMMENT}}\*{{S}}/', kind: COMMENT, skip: true}

  # These come last, so that they lose every tie with a closed token.
  UNCLOSED_COMMENT: {match: '{{OPEN_COMMENT}}(?:\*{{S}}/|\z)', error: unclosed comment}
  UNCLOSED_STRING: {match: '{{OPEN_STRING}}\\?', error: unclosed string}
  UNCLOSED_CHAR: {match: '{{OPEN_CHAR}}\\?', error: unclosed character constant}

tests:
  - input: "#include <a.h>\nint é$, \\u00e9;"
    want: [OP_HASH, ID include, OP_LT, ID a, OP_DOT, ID h, OP_GT, KW_INT, ID é$, OP_COMMA, 'ID \u00e9', OP_SEMICOLON]
  - input: '017 0xFFul 0b1 1LLU 1. .5e-3f 1E9 0x1.8p+1L'
    want: [INT 017, INT 0xFFul, INT 0b1, INT 1LLU, FLOAT 1., FLOAT .5e-3f, FLOAT 1E9, FLOAT 0x1.8p+1L]
  # A sign after an e belongs to the number, whatever its base.
  - input: '0xe+1 0xf+1 1.2.3 1.0f128'
    want: [PP_NUMBER 0xe+1, INT 0xf, OP_ADD, INT 1, PP_NUMBER 1.2.3, PP_NUMBER 1.0f128]
  - input: '<: :> <% %> %: %:%: %:%'
    want: [OP_LBRACKET, OP_RBRACKET, OP_LBRACE, OP_RBRACE, OP_HASH, OP_HASH_HASH, OP_HASH, OP_MOD]
  - input: "u8\"a\\\"\" L'\\'' 'ab' u8'c'"
    want: ['STRING u8"a\""', "CHAR L'\\''", "CHAR 'ab'", ID u8, "CHAR 'c'"]
  # A splice is white space between tokens, and continues strings and line comments.
  - input: "a\\\n \"b\\\r\nc\" // d \\\n e\nf"
    want: [ID a, "STRING \"b\\\r\nc\"", ID@5:1 f]
  - input: "a\\\nb +\\\n= 1\\\n2 /\\\n* c *\\\n/ ;"
    want: ["ID a\\\nb", "SPLICED_OPERATOR +\\\n=", "PP_NUMBER 1\\\n2", OP_SEMICOLON]
  - input: "'' 'a\r\n\"b\n/*/ c"
    want: ["ERROR ''", "ERROR 'a", 'ERROR "b', 'ERROR /*/ c']
