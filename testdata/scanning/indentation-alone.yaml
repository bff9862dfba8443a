# Without a terminator every skipped line end counts, and INDENT is a previous token like any other.
comments: {block: {start: '/*', end: '*/'}}
other:
  FIRST: {match: '[a-z]+', after: [INDENT]}
  ID: '[a-z]+'
indent: {}
tests:
  - input: "a\n  b c /*\n  */ d\ne"
    want: ["ID a", "INDENT", "FIRST b", "ID c", "ID d", "DEDENT", "ID e"]
