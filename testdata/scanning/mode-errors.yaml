# A pop with nothing to pop keeps its kind, and a mode left open is one empty error.
operators:
  OPEN: {text: '{', push: main}
  CLOSE: {text: '}', pop: true}
  SWAP: {text: '|', pop: true, push: digits}
other: {ID: '[a-z]+'}
modes:
  digits:
    include: [main]
    other: {INT: '[0-9]+'}
tests:
  - input: "} { a {"
    want: ["CLOSE", "OPEN", "ID a", "OPEN", "ERROR@1:8 "]
  - input: "{|1a}1"
    want: ["OPEN", "SWAP", "INT 1", "ID a", "CLOSE", "ERROR 1"]
  - input: "|1}"
    want: ["SWAP", "INT 1", "CLOSE"]
