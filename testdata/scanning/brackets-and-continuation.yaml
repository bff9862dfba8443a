# Brackets and a continuation suspend the terminator; the end of the input does not wait for them.
operators: {OPEN: '(', CLOSE: ')'}
other:
  ID: '[a-z]+'
  LABEL: {match: '[a-z]+:', after: [START, NEWLINE]}
terminator: {brackets: [['(', ')']], continuation: '\\'}
tests:
  - input: "\n) (a\n(b)\n)\nc \\\r\nd\n"
    want: ["CLOSE", "OPEN", "ID a", "OPEN", "ID b", "CLOSE", "CLOSE", "NEWLINE@4:2", "ID c", "ID d", "NEWLINE@6:2"]
  - input: "(a\n"
    want: ["OPEN", "ID a", "NEWLINE@2:1"]
  - input: "a: b: \\ \nc:"
    want: ["LABEL a:", "ID b", "ERROR :", "ERROR \\", "NEWLINE", "LABEL c:", "NEWLINE"]
