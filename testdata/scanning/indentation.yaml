# Blank lines, comments and continued lines do not count. A level that was never opened is an error.
comments: {line: '#'}
other: {ID: '[a-z]+'}
terminator: {continuation: '\\'}
indent: {tab_size: 4}
tests:
  - input: "a\n\tb\n\n # c\n    d \\\ne\n  \f     f"
    want: ["ID a", "NEWLINE", "INDENT@2:2", "ID b", "NEWLINE", "ID d", "ID e", "NEWLINE", "INDENT@7:9", "ID f", "NEWLINE", "DEDENT@7:10", "DEDENT"]
  - input: "a\n    b\n  c\n  \\\nd"
    want: ["ID a", "NEWLINE", "INDENT", "ID b", "NEWLINE", "DEDENT@3:3", "ERROR@3:3 ", "ID c", "NEWLINE", "INDENT@5:1", "ID d", "NEWLINE", "DEDENT"]
  - input: "\uFEFF ?"
    want: ["INDENT@1:2", "ERROR ?", "NEWLINE", "DEDENT"]
  - input: "a\n  \\\n# b\nc"
    want: ["ID a", "NEWLINE", "ID c", "NEWLINE"]
