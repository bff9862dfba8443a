# Calc, a calculator in prefix notation: (+ 1 (* 2 3)).
#
# A file is one expression. An operator takes two or more operands and folds
# them from the left. This is the worked example of docs/trees.md.
name: calc

operators: ['(', ')', '+', '-', '*', '/', '%']

comments:
  line: ';'

other:
  INT: '[0-9]+'

# The _ makes no node for the rule, ^ makes the operator the node, and ! drops a token.
syntax:
  _expr: 'INT | "("! ("+" | "-" | "*" | "/" | "%")^ _expr _expr+ ")"!'

# Rendering gives infix: all the children, with the operator between them.
templates:
  '+': &sum {format: '%[:]{ %t }', precedence: 1}
  '-': *sum
  '*': &product {format: '%[:]{ %t }', precedence: 2}
  '/': *product
  '%': *product

tests:
  - input: '(+1 23) ; no sign belongs to a number'
    want: [OP_LPAREN, OP_PLUS, INT 1, INT 23, OP_RPAREN]
    tree: '(+ 1 23)'
  - input: '42'
    tree: '42'
  - input: '(- 10 (* 2 3) (% (/ 9 2) 3))'
    want: [OP_LPAREN, OP_MINUS, INT 10, OP_LPAREN, OP_STAR, INT 2, INT 3, OP_RPAREN, OP_LPAREN, OP_PERCENT,
      OP_LPAREN, OP_SLASH, INT 9, INT 2, OP_RPAREN, INT 3, OP_RPAREN, OP_RPAREN]
    tree: '(- 10 (* 2 3) (% (/ 9 2) 3))'
