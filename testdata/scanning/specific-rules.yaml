# A rule is more specific than a comment however it is spelled, if all its matches begin with an opener.
comments: {line: ['//', '#']}
other:
  EITHER: '(?://|#)!\w+'
  ANCHORED: '(?m)^(?<mark>#)(?i:IF)\b'
  COUNTED: '(?<![a-z]{2} )/{3}(?=ab|cd)'
  QUOTED: '#(=+)\w*\1'
  LOOSE: '[#%]\?+'
  ID: '[a-z]+'
tests:
  - input: "//!a #!b\n#if c #if d\n///ab ///cd\n#==e== #=f\n%? #?"
    want: ["EITHER //!a", "EITHER #!b", "ANCHORED", "ID c", "COUNTED", "ID ab", "QUOTED #==e==", "LOOSE %?"]
