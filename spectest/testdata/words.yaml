other: {WORD: '[a-z]+'}
tests:
  - input: 'one two'
    want: [WORD one, WORD@1:5]
