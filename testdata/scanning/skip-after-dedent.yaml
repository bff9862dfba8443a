# Text that is skipped only after a DEDENT does not hide the next line's indentation.
other:
  NOTE: {match: '!', skip: true, after: [DEDENT]}
  ID: '[a-z]+'
indent: {}
tests:
  - input: "a\n  b\n!\n  c"
    want: ["ID a", "INDENT", "ID b", "DEDENT", "INDENT", "ID c", "DEDENT"]
