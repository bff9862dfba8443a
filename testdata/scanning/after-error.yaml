# Text that nothing matches is the previous token at once, and a keyword whose condition fails stays a name.
operators: {DOT: '.'}
keywords: {KW_IF: {text: if, not_after: ['.']}}
other:
  ID: '[a-z]+'
  REST: {match: '[0-9]+', after: [ERROR]}
tests:
  - input: "if.if 12 a"
    want: ["KW_IF", "DOT", "ID if", "ERROR 1", "REST 2", "ID a"]
