# Text that would break out of a string or a comment, and names that Go or the run time has a use for.
name: 'x */ ``" %d [New]'
operators:
  ident: "`\"*/"
  Token: '%d'
  State: '\'
  数: '#'
comments:
  block: {start: '(`', end: '")', nested: true}
other:
  _record: '(["`])[a-z]*\1'
  init: {match: '<', push: TABLE}
  BAD: {match: '!', error: "\"},\nTABLE,\n\0 \\ %s ` \uFEFF"}
modes:
  TABLE:
    other:
      nil: {match: '>', pop: true}
tests:
  - input: "`\"*/ %d \\ # (` (` \") \") `ab` <> ! <?"
