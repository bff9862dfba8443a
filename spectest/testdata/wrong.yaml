other: {WORD: '[a-z]+'}
tests:
  - name: right
    input: 'one'
    want: [WORD one]
  - input: 'one'
    want: [WORD two]
