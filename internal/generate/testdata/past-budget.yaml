# The DFA would need 2²⁵ states.
comments:
  block: {start: '/*', end: '*/', nested: true}
other:
  BITS: '[01]*1[01]{24}'
  BIT: '[01]'
tests:
  - input: '0110 1101001000111010110100101011 /* /* 1 */ */ 1011101000101011101010000101011111010010100101101110101'
  - input: '10 x /* 1'
