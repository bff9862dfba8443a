# C-minus: a small subset of C, enough for a first program.
# It has no preprocessor; the grammar `c` covers the whole language.
name: cminus

comments:
  line: '//'
  block: {start: '/*', end: '*/'}

keywords: [char, else, float, for, if, int, return, void, while]

operators:
  OP_LPAREN: '('
  OP_RPAREN: ')'
  OP_LBRACKET: '['
  OP_RBRACKET: ']'
  OP_LBRACE: '{'
  OP_RBRACE: '}'
  OP_COMMA: ','
  OP_SEMI: ';'
  OP_ASSIGN: '='
  OP_PLUS: '+'
  OP_MINUS: '-'
  OP_STAR: '*'
  OP_SLASH: '/'
  OP_PERCENT: '%'
  OP_INC: '++'
  OP_DEC: '--'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_EQ: '=='
  OP_NE: '!='
  OP_NOT: '!'
  OP_AND: '&&'
  OP_OR: '||'
  OP_AMP: '&'

fragments:
  ESCAPE: '\\[^\r\n]'

other:
  ID: '[A-Za-z_][A-Za-z0-9_]*'
  INT: '[0-9]+'
  FLOAT: '[0-9]+\.[0-9]*|\.[0-9]+'
  CHAR: '''(?:[^''\\\r\n]|{{ESCAPE}})'''
  STRING: '"(?:[^"\\\r\n]|{{ESCAPE}})*"'

tests:
  - input: |
      void main()
      {
          printf("Hello World!");
      }
    want:
      - KW_VOID@1:1 void
      - ID@1:6 main
      - OP_LPAREN
      - OP_RPAREN
      - OP_LBRACE@2:1
      - ID@3:5 printf
      - OP_LPAREN
      - STRING@3:12 "Hello World!"
      - OP_RPAREN
      - OP_SEMI
      - OP_RBRACE@4:1
  # The longest match wins, and a keyword is only ever a whole name.
  - input: 'if iffy<<=1 a+++b'
    want: [KW_IF, ID iffy, OP_SHL, OP_ASSIGN, INT 1, ID a, OP_INC, OP_PLUS, ID b]
  - input: '1.5 .5 ''\n'' "a\"b" /* gone */ / // gone'
    want: [FLOAT 1.5, FLOAT .5, CHAR '\n', STRING "a\"b", OP_SLASH]
  - input: 'char else float for int return while'
    want: [KW_CHAR, KW_ELSE, KW_FLOAT, KW_FOR, KW_INT, KW_RETURN, KW_WHILE]
  - input: '[ ] , - * % -- >> < <= > >= == != ! && || &'
    want: [OP_LBRACKET, OP_RBRACKET, OP_COMMA, OP_MINUS, OP_STAR, OP_PERCENT, OP_DEC, OP_SHR, OP_LT,
      OP_LE, OP_GT, OP_GE, OP_EQ, OP_NE, OP_NOT, OP_AND, OP_OR, OP_AMP]
