# Visual Basic 16 (.NET), with a NEWLINE at the end of each statement.
#
# Only a parser can find an XML literal, whose text is scanned here as code, or
# tell the contextual keywords (Async, From, Where and so on) from names. It must
# also pass over the NEWLINE before a closing bracket and around a query's
# clauses, where the line goes on. A directive is an OP_HASH and ordinary tokens.
name: vb

ignore_case: true

whitespace: '[\t\r\n\p{Zs}\u2028\u2029]+'

# An opener that ends in a letter must end the word, so REMARK is a name.
comments:
  line: ["'", '‘', '’', REM]

# A line goes on after `_`, and after a token that cannot end a statement.
# Brackets do not hold it open, for a lambda between them has statements.
terminator:
  kind: NEWLINE
  continuation: '_[ \t]*(?:''[^\r\n]*)?'
  not_after: [
    ',', '(', '{', '.', '?.', ':=', '=', '<>', '<', '<=', '>', '>=',
    '+', '-', '*', '/', '\', '^', '&', '<<', '>>', '+=', '-=', '*=', '/=', '\=', '^=', '&=', '<<=', '>>=',
    And, AndAlso, Or, OrElse, Xor, Mod, Like, Is, IsNot, In,
  ]

keywords: [
  AddHandler, AddressOf, Alias, As, Boolean, ByRef, Byte, ByVal, Call, Case, Catch, CBool,
  CByte, CChar, CDate, CDbl, CDec, Char, CInt, Class, CLng, CObj, Const, Continue, CSByte,
  CShort, CSng, CStr, CType, CUInt, CULng, CUShort, Date, Decimal, Declare, Default, Delegate,
  Dim, DirectCast, Do, Double, Each, Else, ElseIf, End, EndIf, Enum, Erase, Error, Event, Exit,
  'False', Finally, For, Friend, Function, Get, GetType, GetXmlNamespace, Global, GoSub, GoTo,
  Handles, If, Implements, Imports, In, Inherits, Integer, Interface, Let, Lib, Long, Loop, Me,
  Module, MustInherit, MustOverride, MyBase, MyClass, NameOf, Namespace, Narrowing, New, Next,
  Nothing, NotInheritable, NotOverridable, Object, Of, 'On', Operator, Option, Optional,
  Overloads, Overridable, Overrides, ParamArray, Partial, Private, Property, Protected, Public,
  RaiseEvent, ReadOnly, ReDim, RemoveHandler, Resume, Return, SByte, Select, Set, Shadows,
  Shared, Short, Single, Static, Step, Stop, String, Structure, Sub, SyncLock, Then, Throw, To,
  'True', Try, TryCast, TypeOf, UInteger, ULong, UShort, Using, Variant, Wend, When, While,
  Widening, With, WithEvents, WriteOnly,
]

operators:
  # A word operator is looked up once ID has matched, so Android is a name.
  OP_AND: And
  OP_AND_ALSO: AndAlso
  OP_OR: Or
  OP_OR_ELSE: OrElse
  OP_XOR: Xor
  OP_NOT: Not
  OP_MOD: Mod
  OP_LIKE: Like
  OP_IS: Is
  OP_IS_NOT: IsNot

  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_DIV: '/'
  OP_INT_DIV: '\'
  OP_POW: '^'
  OP_CONCAT: '&'
  OP_SHL: '<<'
  OP_SHR: '>>'
  OP_ADD_ASSIGN: '+='
  OP_SUB_ASSIGN: '-='
  OP_MUL_ASSIGN: '*='
  OP_DIV_ASSIGN: '/='
  OP_INT_DIV_ASSIGN: '\='
  OP_POW_ASSIGN: '^='
  OP_CONCAT_ASSIGN: '&='
  OP_SHL_ASSIGN: '<<='
  OP_SHR_ASSIGN: '>>='
  OP_EQ: '='
  OP_NE: '<>'
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_NAMED_ARGUMENT: ':='
  OP_QUESTION: '?'
  OP_OPTIONAL_DOT: '?.'
  OP_BANG: '!'
  OP_AT: '@'
  OP_HASH: '#'
  OP_LPAREN: '('
  OP_RPAREN: ')'
  OP_LBRACE: '{'
  OP_RBRACE: '}'
  OP_COMMA: ','
  OP_DOT: '.'
  OP_COLON: ':'

fragments:
  ID_PART: '[\p{L}\p{Nl}\p{Nd}\p{Mn}\p{Mc}\p{Pc}\p{Cf}]'
  NAME: '[\p{L}\p{Nl}]{{ID_PART}}*|\p{Pc}{{ID_PART}}+'
  # The `!` of `row!Name` is an operator, not the mark of a Single.
  TYPE_MARK: '[%&@#$]|!(?![\p{L}_\[])'
  DIGITS: '[0-9](?:_*[0-9])*'
  EXPONENT: 'E[+-]?{{DIGITS}}'
  FLOAT_SUFFIX: '[FRD!#@]'
  DATE: '[0-9]+[-/][0-9]+[-/][0-9]+'
  TIME: '[0-9]+(?:(?::[0-9]+){0,2}[ \t]*[AP]M|(?::[0-9]+){1,2})'
  # Curly quotes count as straight ones, and a doubled quote is text.
  QUOTE: '["“”]'
  STRING_CHAR: '[^"“”]|{{QUOTE}}{2}'

other:
  # A keyword is a name after a dot.
  MEMBER: {match: '{{NAME}}{{TYPE_MARK}}?', kind: ID, after: ['.', '?.', '!'], keywords: false}
  ID: '{{NAME}}{{TYPE_MARK}}?'
  ESCAPED_ID: {match: '\[{{NAME}}\]', kind: ID}
  INT: '(?:{{DIGITS}}|&H(?:_*[0-9A-F])+|&O(?:_*[0-7])+|&B(?:_*[01])+)(?:U?[SIL]|[%&])?'
  FLOAT: '(?:{{DIGITS}}?\.{{DIGITS}}{{EXPONENT}}?|{{DIGITS}}{{EXPONENT}}){{FLOAT_SUFFIX}}?|{{DIGITS}}{{FLOAT_SUFFIX}}'
  DATE: '#[ \t]*(?:{{DATE}}(?:[ \t]+{{TIME}})?|{{TIME}})[ \t]*#'
  # A string may span lines.
  STRING: '{{QUOTE}}{{STRING_CHAR}}*{{QUOTE}}'
  CHAR: '{{QUOTE}}{{STRING_CHAR}}{{QUOTE}}C'
  INTERPOLATION_START: {match: '\${{QUOTE}}', push: interpolation}
  UNCLOSED_STRING: {match: '{{QUOTE}}{{STRING_CHAR}}*', error: unclosed string}

modes:
  # The text of $"...". This mode skips no white space and has no comments.
  interpolation:
    operators:
      HOLE_OPEN: {text: '{', kind: OP_LBRACE, push: hole}
    other:
      INTERPOLATION_TEXT: '(?:[^"“”{}]|{{QUOTE}}{2}|\{\{|\}\})+'
      INTERPOLATION_END: {match: '{{QUOTE}}', pop: true}

  # The code between braces in such a string, and its format.
  hole:
    include: [main]
    operators:
      INNER_OPEN: {text: '{', kind: OP_LBRACE, push: hole}
      HOLE_CLOSE: {text: '}', kind: OP_RBRACE, pop: true}
    other:
      INTERPOLATION_FORMAT: ':[^="“”{}\r\n][^"“”{}\r\n]*'

tests:
  - input: 'a AND b mod c Or nOt Android'
    want: [ID a, OP_AND AND, ID b, OP_MOD mod, ID c, OP_OR, OP_NOT nOt, ID Android, NEWLINE]
  - input: "REM a\nREMARK rem b\n' c\n‘ d\n’ e\nrem"
    want: [ID REMARK, NEWLINE]
  # A line goes on after `_`, which a comment may follow, and after an operator.
  - input: "Dim a _\r\n  As _ ' b\n  T = 1 +\n  c_\nEnd"
    want: [KW_DIM, ID a, KW_AS, ID T, OP_EQ, INT 1, OP_ADD, ID c_, NEWLINE@4:5, KW_END, NEWLINE]
  - input: '"a ""b""" "" """"c “d”'
    want: ['STRING "a ""b"""', 'STRING ""', 'CHAR """"c', STRING “d”, NEWLINE]
  - input: '&HFF &hff_ffUL &O17 &B1_0 1_000& 1.5E-3R .5 2D 1E9 1.ToString'
    want: [INT &HFF, INT &hff_ffUL, INT &O17, INT &B1_0, INT 1_000&, FLOAT 1.5E-3R, FLOAT .5, FLOAT 2D, FLOAT 1E9, INT 1, OP_DOT, ID ToString, NEWLINE]
  - input: '#1/2/2003# # 2003-01-02 3:45:39PM # #1 am# #If'
    want: ['DATE #1/2/2003#', 'DATE # 2003-01-02 3:45:39PM #', 'DATE #1 am#', OP_HASH, KW_IF, NEWLINE]
  - input: '[Class] a.End Left$ x! row!Next _é'
    want: ['ID [Class]', ID a, OP_DOT, ID End, ID Left$, ID x!, ID row, OP_BANG, ID Next, ID _é, NEWLINE]
  - input: '$"a {{""{f("b", {1}),5:#,0}"'
    want: [INTERPOLATION_START, 'INTERPOLATION_TEXT a {{""', OP_LBRACE, ID f, OP_LPAREN, 'STRING "b"', OP_COMMA, OP_LBRACE, INT 1, OP_RBRACE, OP_RPAREN, OP_COMMA, INT 5, 'INTERPOLATION_FORMAT :#,0', OP_RBRACE, INTERPOLATION_END, NEWLINE]
  - input: 'a "b""'
    want: [ID a, 'ERROR "b""', NEWLINE]
