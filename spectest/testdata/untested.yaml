other: {WORD: '[a-z]+'}
