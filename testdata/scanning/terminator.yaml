# The terminator stands at the first line end that is skipped, and at the end of the input.
operators: {SEMI: ';', PLUS: '+'}
comments: {line: '//', block: {start: '/*', end: '*/'}}
other:
  ID: '[a-z]+'
  RAW: '`[^`]*`'
terminator: {kind: SEMI, after: [ID, RAW]}
tests:
  - input: "a +\nb \n\nc;\nd"
    want: ["ID a", "PLUS", "ID b", "SEMI@2:3 ", "ID c", "SEMI ;", "ID d", "SEMI@5:2 "]
  - input: "a\r\nb\rc // d\r\n"
    want: ["ID a", "SEMI@1:3", "ID b", "SEMI@2:2", "ID c", "SEMI@3:8"]
  - input: "a /* b */ /* é\n\n */ `c\nd` +"
    want: ["ID a", "SEMI@1:15", "RAW", "PLUS"]
