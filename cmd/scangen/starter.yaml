# A scanner for a small language. Change it until it scans yours:
#
#   scangen tokens THIS.yaml FILE    prints the tokens of a file
#   scangen check THIS.yaml          finds rules that can never match, and other slips
#   scangen test THIS.yaml           runs the tests below; --update rewrites what they want
#
# Put texts and patterns in single quotes: YAML then leaves them as they are.
name: starter

# White space is skipped. To keep line ends as tokens, skip less, and add a rule for them:
# whitespace: '[ \t]+'

# Operators are literal text. The longest wins, so their order does not matter.
operators:
  OP_ASSIGN: '='
  OP_EQUAL: '=='
  OP_PLUS: '+'
  OP_MINUS: '-'
  OP_LPAREN: '('
  OP_RPAREN: ')'

# A keyword is a whole match of a rule below, so "letter" stays one ID.
# In a plain list, let has the kind KW_LET.
keywords: [let, if, else]

comments:
  line: '//'
  block: {start: '/*', end: '*/'}

# Fragments are parts of patterns, used as {{NAME}}.
fragments:
  DIGITS: '[0-9]+'

# Rules are .NET regular expressions. The longest match wins, and on a tie the earlier rule.
other:
  ID: '[\p{L}_]\w*'
  NUMBER: '{{DIGITS}}(?:\.{{DIGITS}})?'
  STRING: '"(?:[^"\\\r\n]|\\[^\r\n])*"'
  # An error rule gives a common slip a message of its own.
  BAD_NUMBER: {match: '{{DIGITS}}[\p{L}_]\w*', error: 'a name cannot start with a digit'}

# A wanted token is a kind; then @line:col, and a space and the text, if they matter.
tests:
  - input: 'let letter = 1.5 + 2 // a comment'
    want: [KW_LET, ID letter, OP_ASSIGN, NUMBER 1.5, OP_PLUS, NUMBER 2]
  - input: |
      if (name == "Ada") /* a block
      comment */ else -1
    want: [KW_IF, OP_LPAREN, ID name, OP_EQUAL, 'STRING "Ada"', OP_RPAREN, KW_ELSE@2:12, OP_MINUS, NUMBER 1]
  - input: '2x'
    want: [ERROR 2x]
