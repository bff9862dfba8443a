# JavaScript (ECMAScript 2025), token for token as acorn reads it while parsing.
#
# A slash divides after an operand and starts a regular expression elsewhere.
# Only a parser can always tell which:
# - after `yield`, `await` and the `}` of a function, a class or an object that
#   follows a colon, where this grammar goes by what follows (see DOUBTFUL_REGEX);
# - where a statement ends with no semicolon in a name or a string, and the next
#   starts with a regular expression.
# Only a parser knows a module from a script, too: here `<!--` always opens a
# comment. Words such as async, get and static are names. JSX is not JavaScript.
name: javascript

# `-->` opens a comment if it is the first thing on its line. Only the white
# space before it can see that, so it is skipped as a part of that.
whitespace: '(?:{{BLANK}}|{{LINE_END}}(?:{{BLANK}}*-->{{IN_LINE}}*)?)+'

comments:
  block: {start: '/*', end: '*/'}

keywords:
  # The `await` of `for await (`, which is followed by a loop's head.
  FOR_AWAIT: {text: await, kind: KW_AWAIT, after: [for]}
  PLAIN_AWAIT: {text: await, kind: KW_AWAIT}
  KW_BREAK: break
  KW_CASE: case
  KW_CATCH: catch
  KW_CLASS: class
  KW_CONST: const
  KW_CONTINUE: continue
  KW_DEBUGGER: debugger
  KW_DEFAULT: default
  KW_DELETE: delete
  KW_DO: do
  KW_ELSE: else
  KW_ENUM: enum
  KW_EXPORT: export
  KW_EXTENDS: extends
  KW_FALSE: 'false'
  KW_FINALLY: finally
  KW_FOR: for
  KW_FUNCTION: function
  KW_IF: if
  KW_IMPORT: import
  KW_IN: in
  KW_INSTANCEOF: instanceof
  KW_LET: let
  KW_NEW: new
  KW_NULL: 'null'
  KW_RETURN: return
  KW_SUPER: super
  KW_SWITCH: switch
  KW_THIS: this
  KW_THROW: throw
  KW_TRUE: 'true'
  KW_TRY: try
  KW_TYPEOF: typeof
  KW_VAR: var
  KW_VOID: void
  KW_WHILE: while
  KW_WITH: with
  KW_YIELD: yield

operators:
  # Entries that share a text have one kind and several names, so that the
  # conditions of the rules below can tell them apart.
  HEAD_OPEN: {text: '(', kind: OP_LPAREN, after: &before_head [if, while, for, with, FOR_AWAIT], push: clause}
  PLAIN_OPEN: {text: '(', kind: OP_LPAREN}
  PLAIN_CLOSE: {text: ')', kind: OP_RPAREN}
  OBJECT_OPEN:
    text: '{'
    kind: OP_LBRACE
    push: value
    # A brace opens an object only where an operand is due.
    not_after: &before_block [
      START, ';', ':', '=>', '{', '}', ')', ']', '++', '--', ID, PRIVATE_NAME, NUMBER, BIGINT, STRING,
      TEMPLATE, TEMPLATE_TAIL, REGEX, ERROR, this, 'null', 'true', 'false', break, continue, debugger,
      else, do, try, catch, finally, class, import, export, const, let, var,
    ]
  BLOCK_OPEN: {text: '{', kind: OP_LBRACE}
  BLOCK_CLOSE: {text: '}', kind: OP_RBRACE}
  POSTFIX_INC: {text: '++', kind: OP_INC, after: &target [ID, PRIVATE_NAME, PLAIN_CLOSE, GROUP_CLOSE, ']', let, yield, await]}
  PREFIX_INC: {text: '++', kind: OP_INC}
  POSTFIX_DEC: {text: '--', kind: OP_DEC, after: *target}
  PREFIX_DEC: {text: '--', kind: OP_DEC}

  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_POW: '**'
  OP_DIV: '/'
  OP_MOD: '%'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_USHR: '>>>'
  OP_AND: '&'
  OP_OR: '|'
  OP_XOR: '^'
  OP_LAND: '&&'
  OP_LOR: '||'
  OP_NULLISH: '??'
  OP_ADD_ASSIGN: '+='
  OP_SUB_ASSIGN: '-='
  OP_MUL_ASSIGN: '*='
  OP_POW_ASSIGN: '**='
  OP_DIV_ASSIGN: '/='
  OP_MOD_ASSIGN: '%='
  OP_SHL_ASSIGN: '<<='
  OP_SHR_ASSIGN: '>>='
  OP_USHR_ASSIGN: '>>>='
  OP_AND_ASSIGN: '&='
  OP_OR_ASSIGN: '|='
  OP_XOR_ASSIGN: '^='
  OP_LAND_ASSIGN: '&&='
  OP_LOR_ASSIGN: '||='
  OP_NULLISH_ASSIGN: '??='
  OP_EQ: '=='
  OP_NE: '!='
  OP_STRICT_EQ: '==='
  OP_STRICT_NE: '!=='
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_ASSIGN: '='
  OP_ARROW: '=>'
  OP_NOT: '!'
  OP_TILDE: '~'
  OP_QUESTION: '?'
  OP_ELLIPSIS: '...'
  OP_LBRACKET: '['
  OP_RBRACKET: ']'
  OP_COMMA: ','
  OP_DOT: '.'
  OP_COLON: ':'
  OP_SEMICOLON: ';'

fragments:
  BLANK: '[\t\v\f\p{Zs}\uFEFF]'
  LINE_END: '[\r\n\u2028\u2029]'
  IN_LINE: '[^\r\n\u2028\u2029]'
  HEX: '[0-9a-fA-F]'
  UNICODE_ESCAPE: '\\u(?:{{HEX}}{4}|\{{{HEX}}+\})'
  # \p{Cn}, the unassigned code points, admits the letters of later Unicode versions.
  ID_START: '[\p{L}\p{Nl}\p{Cn}$_\u1885\u1886\u2118\u212E\u309B\u309C]|{{UNICODE_ESCAPE}}'
  ID_PART: '{{ID_START}}|[\p{Mn}\p{Mc}\p{Nd}\p{Pc}\u00B7\u0387\u1369-\u1371\u19DA\u200C\u200D\u30FB\uFF65]'
  NAME: '{{ID_START}}{{ID_PART}}*'

  DIGITS: '[0-9](?:_?[0-9])*'
  EXPONENT: '[eE][+-]?{{DIGITS}}'
  WHOLE: '0|[1-9](?:_?[0-9])*'
  PREFIXED: '0[xX]{{HEX}}(?:_?{{HEX}})*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*'
  TAIL: '(?:\.{{DIGITS}}?)?{{EXPONENT}}?'
  # 017 is octal and takes no fraction; 018 is decimal and does.
  LEGACY: '0[0-7]*[89][0-9]*{{TAIL}}|0[0-7]+'
  NUMBER: '{{PREFIXED}}|{{LEGACY}}|{{WHOLE}}{{TAIL}}|\.{{DIGITS}}{{EXPONENT}}?'

  ESCAPE: '\\x{{HEX}}{2}|{{UNICODE_ESCAPE}}|\\(?:\r\n|[^xu])'
  LOOSE_DOUBLE: '"(?:[^"\\\r\n]|\\(?:\r\n|[\s\S]))*'
  LOOSE_SINGLE: '''(?:[^''\\\r\n]|\\(?:\r\n|[\s\S]))*'
  TEMPLATE_TEXT: '(?:[^`\\$]|\\[\s\S]|\$(?!\{))*'

  # A slash inside a class does not end a regular expression.
  REGEX_CLASS: '\[(?:[^\]\\\r\n\u2028\u2029]|\\{{IN_LINE}})*\]'
  REGEX_BODY: '(?:[^/\[\\\r\n\u2028\u2029]|\\{{IN_LINE}}|{{REGEX_CLASS}})+'

other:
  # A keyword is a name after a dot.
  PROPERTY: {match: '{{NAME}}', kind: ID, after: ['.', OP_OPTIONAL_DOT], keywords: false}
  ID: '{{NAME}}'
  PRIVATE_NAME: '#{{NAME}}'
  # In `a?.5:1` the dot belongs to the number.
  OP_OPTIONAL_DOT: '\?\.(?![0-9])'
  NUMBER: '{{NUMBER}}'
  BIGINT: '(?:{{PREFIXED}}|{{WHOLE}})n'
  STRING: '"(?:[^"\\\r\n]|{{ESCAPE}})*"|''(?:[^''\\\r\n]|{{ESCAPE}})*'''
  TEMPLATE: '`{{TEMPLATE_TEXT}}`'
  TEMPLATE_HEAD: {match: '`{{TEMPLATE_TEXT}}\$\{', push: hole}

  REGEX:
    match: '/{{REGEX_BODY}}/[A-Za-z]*'
    not_after: &operand_or_doubtful [
      ID, PRIVATE_NAME, NUMBER, BIGINT, STRING, TEMPLATE, TEMPLATE_TAIL, REGEX, ERROR,
      this, super, 'null', 'true', 'false', let, PLAIN_CLOSE, GROUP_CLOSE, ']', POSTFIX_INC, POSTFIX_DEC,
      '}', yield, await,
    ]
  # A block may be the body of a function expression, and `yield` and `await` may be
  # names. After them, take a regular expression if its flags are real and no operand
  # follows. One that starts with a space must be followed by a mark or the line's end.
  DOUBTFUL_REGEX:
    match: '/(?! ){{REGEX_BODY}}/[dgimsuvy]*(?![0-9A-Za-z_$("''`{/])|/{{REGEX_BODY}}/[dgimsuvy]*(?![^.,;)\]}\r\n])'
    kind: REGEX
    after: [BLOCK_CLOSE, INNER_BLOCK_CLOSE, yield, await]

  # These are rules, not `comments`, because U+2028 and U+2029 end them too.
  LINE_COMMENT: {match: '(?://|<!--){{IN_LINE}}*', kind: COMMENT, skip: true}
  HASHBANG: {match: '#!{{IN_LINE}}*', kind: COMMENT, skip: true, after: [START]}
  # Where `--` cannot be postfix, as in `x; /* */ -->`, this is no pair of operators.
  HTML_CLOSE_COMMENT: {match: '-->{{IN_LINE}}*', kind: COMMENT, skip: true, not_after: *target}

  # These loose rules come last, so that they lose every tie with a sound token.
  BAD_NUMBER: {match: '{{NUMBER}}[0-9A-Za-z_$]+', error: malformed number}
  BAD_STRING: {match: '{{LOOSE_DOUBLE}}"|{{LOOSE_SINGLE}}''', error: string has a malformed \x or \u escape}
  UNCLOSED_STRING: {match: '(?:{{LOOSE_DOUBLE}}|{{LOOSE_SINGLE}})\\?', error: unclosed string}
  UNCLOSED_TEMPLATE: {match: '`{{TEMPLATE_TEXT}}\\?', error: unclosed template}
  UNCLOSED_REGEX: {match: '/{{REGEX_BODY}}', error: unclosed regular expression, not_after: *operand_or_doubtful}

# These modes remember what a bracket opened, and so what its end means. Inside
# them the other brackets push too, so that their ends do not pop the wrong one.
modes:
  # Brackets that a statement follows: the head of if, while, for or with, or a block.
  clause:
    include: [main]
    keywords:
      KW_OF: {text: of, after: [ID, ']', '}', yield, await]}
    operators:
      CLAUSE_GROUP_OPEN: {text: '(', kind: OP_LPAREN, not_after: *before_head, push: value}
      CLAUSE_BLOCK_OPEN: {text: '{', kind: OP_LBRACE, after: *before_block, push: clause}
      HEAD_CLOSE: {text: ')', kind: OP_RPAREN, pop: true}
      INNER_BLOCK_CLOSE: {text: '}', kind: OP_RBRACE, pop: true}

  # Brackets that make an operand: an object, or parentheses that are no head.
  value:
    include: [main]
    operators:
      VALUE_GROUP_OPEN: {text: '(', kind: OP_LPAREN, not_after: *before_head, push: value}
      VALUE_BLOCK_OPEN: {text: '{', kind: OP_LBRACE, after: *before_block, push: clause}
      GROUP_CLOSE: {text: ')', kind: OP_RPAREN, pop: true}
      OBJECT_CLOSE: {text: '}', kind: OP_RBRACE, pop: true}

  # Between the `${` of a template and the `}` with which its next piece starts.
  hole:
    include: [main]
    operators:
      HOLE_BLOCK_OPEN: {text: '{', kind: OP_LBRACE, after: *before_block, push: clause}
    other:
      TEMPLATE_MIDDLE: '\}{{TEMPLATE_TEXT}}\$\{'
      TEMPLATE_TAIL: {match: '\}{{TEMPLATE_TEXT}}`', pop: true}

tests:
  # Keywords are names after a dot, and so they are operands.
  - input: 'a.return / b?.if(c) / d'
    want: [ID a, OP_DOT, ID return, OP_DIV, ID b, OP_OPTIONAL_DOT, ID if, OP_LPAREN, ID c, OP_RPAREN, OP_DIV, ID d]
  - input: 'a?.5:1'
    want: [ID a, OP_QUESTION, NUMBER .5, OP_COLON, NUMBER 1]
  # Each piece of a template is one token, and templates and braces nest.
  - input: '`$a${ {b: `\${`}.b }c${`${d}`}`'
    want: ['TEMPLATE_HEAD `$a${', OP_LBRACE, ID b, OP_COLON, 'TEMPLATE `\${`', OP_RBRACE, OP_DOT, ID b, 'TEMPLATE_MIDDLE }c${', 'TEMPLATE_HEAD `${', ID d, 'TEMPLATE_TAIL }`', 'TEMPLATE_TAIL }`']
  # The previous token tells a regular expression from a division.
  - input: 'x = /=[/]\//g / a[0] / 2; return /b/'
    want: [ID x, OP_ASSIGN, 'REGEX /=[/]\//g', OP_DIV, ID a, OP_LBRACKET, NUMBER 0, OP_RBRACKET, OP_DIV, NUMBER 2, OP_SEMICOLON, KW_RETURN, REGEX /b/]
  - input: 'a++ / b-- / ++/c/.d + --/e/.f'
    want: [ID a, OP_INC, OP_DIV, ID b, OP_DEC, OP_DIV, OP_INC, REGEX /c/, OP_DOT, ID d, OP_ADD, OP_DEC, REGEX /e/, OP_DOT, ID f]
  - input: 'if (f((a), {}) / 2) /b/'
    want: [KW_IF, OP_LPAREN, ID f, OP_LPAREN, OP_LPAREN, ID a, OP_RPAREN, OP_COMMA, OP_LBRACE, OP_RBRACE, OP_RPAREN, OP_DIV, NUMBER 2, OP_RPAREN, REGEX /b/]
  - input: 'for await (of of /a/) /b/; await (c) / d / e'
    want: [KW_FOR, KW_AWAIT, OP_LPAREN, ID of, KW_OF, REGEX /a/, OP_RPAREN, REGEX /b/, OP_SEMICOLON, KW_AWAIT, OP_LPAREN, ID c, OP_RPAREN, OP_DIV, ID d, OP_DIV, ID e]
  - input: '{} /a/g; b = {c() { {} /d/ }} /e/g'
    want: [OP_LBRACE, OP_RBRACE, REGEX /a/g, OP_SEMICOLON, ID b, OP_ASSIGN, OP_LBRACE, ID c, OP_LPAREN, OP_RPAREN, OP_LBRACE, OP_LBRACE, OP_RBRACE, REGEX /d/, OP_RBRACE, OP_RBRACE, OP_DIV, ID e, OP_DIV, ID g]
  - input: '`${class {} / 2 / 3}`'
    want: [TEMPLATE_HEAD, KW_CLASS, OP_LBRACE, OP_RBRACE, OP_DIV, NUMBER 2, OP_DIV, NUMBER 3, TEMPLATE_TAIL]
  - input: '$é \u{61}b this.#if'
    want: [ID $é, 'ID \u{61}b', KW_THIS, OP_DOT, 'PRIVATE_NAME #if']
  - input: '0xF_f 0o7 0B1 1_0.5e-3 08.5 017.a 1..b 0x1n 10n'
    want: [NUMBER 0xF_f, NUMBER 0o7, NUMBER 0B1, NUMBER 1_0.5e-3, NUMBER 08.5, NUMBER 017, OP_DOT, ID a, NUMBER 1., OP_DOT, ID b, BIGINT 0x1n, BIGINT 10n]
  - input: "'a\\\r\nb' \"\\u{1F600}\\\"\""
    want: ["STRING 'a\\\r\nb'", 'STRING "\u{1F600}\""']
  - input: "#!/bin/node\na // b\u2028c <!-- d\n  --> e\nf-->g; /*\n*/ --> h"
    want: [ID a, ID c, ID f, OP_DEC, OP_GT, ID g, OP_SEMICOLON]
  # Each malformed literal is one error.
  - input: "3in 1_ 1.5n '\\xZ' 'a\n= /b\n`c\n"
    want: [ERROR 3in, ERROR 1_, ERROR 1.5n, "ERROR '\\xZ'", "ERROR 'a", OP_ASSIGN, ERROR /b, "ERROR `c\n"]
