# SQL as PostgreSQL 18 reads it, with standard_conforming_strings on (the default).
#
# Only a parser can tell where a keyword stands for a name, as most of them may,
# or that the lines after COPY ... FROM stdin are data. A function's body is one
# string. A backslash command of psql takes the rest of its line.
name: sql

ignore_case: true

whitespace: '[ \t\v\f\r\n]+'

comments:
  line: '--'
  block: {start: '/*', end: '*/', nested: true}

# The operators that the syntax itself knows. All others are an OPERATOR.
operators:
  OP_ADD: '+'
  OP_SUB: '-'
  OP_MUL: '*'
  OP_DIV: '/'
  OP_MOD: '%'
  OP_POW: '^'
  OP_EQ: '='
  OP_NE: '<>'
  BANG_NE: {text: '!=', kind: OP_NE}
  OP_LT: '<'
  OP_LE: '<='
  OP_GT: '>'
  OP_GE: '>='
  OP_ARROW: '=>'
  OP_ASSIGN: ':='
  OP_CAST: '::'
  OP_RANGE: '..'
  OP_LPAREN: '('
  OP_RPAREN: ')'
  OP_LBRACKET: '['
  OP_RBRACKET: ']'
  OP_COMMA: ','
  OP_DOT: '.'
  OP_COLON: ':'
  OP_SEMICOLON: ';'

fragments:
  # Every character outside ASCII is a letter.
  LETTER: '[A-Za-z_]|[^\x00-\x7F]'
  NAME: '{{LETTER}}(?:{{LETTER}}|[0-9$])*'
  TAG: '[A-Za-z_\u0080-\x{10FFFF}][0-9A-Za-z_\u0080-\x{10FFFF}]*'
  OPEN_ID: '(?:U&)?"(?:[^"]|"")*'

  DIGITS: '[0-9](?:_?[0-9])*'
  EXPONENT: 'E[+-]?{{DIGITS}}'
  INT: '0X(?:_?[0-9A-F])+|0O(?:_?[0-7])+|0B(?:_?[01])+|{{DIGITS}}'
  # In `1..2` the dots are not the number's.
  FLOAT: '(?:{{DIGITS}}\.(?!\.){{DIGITS}}?|\.{{DIGITS}}){{EXPONENT}}?|{{DIGITS}}{{EXPONENT}}'

  # Two quoted parts are one string if a line end stands between them.
  JOINT: '''[ \t\v\f]*(?:--[^\r\n]*)?[\r\n](?:[ \t\v\f\r\n]|--[^\r\n]*[\r\n])*'''
  OPEN_STRING: '(?:N|U&)?''(?:[^'']|''''|{{JOINT}})*'
  # Only after an E does a backslash shield a quote.
  OPEN_ESCAPE_STRING: 'E''(?:[^''\\]|\\[\s\S]|''''|{{JOINT}})*'
  OPEN_BIT_STRING: '[BX]''(?:[^'']|{{JOINT}})*'

  # An operator stops before `--` and `/*`.
  STANDARD_MARK: '[+*<>=]|-(?!-)|/(?!\*)'
  OWN_MARK: '[~!@#%^&|`?]'

other:
  ID: '{{NAME}}'
  EMPTY_ID: {match: '(?:U&)?""', error: a quoted name cannot be empty}
  QUOTED_ID: '{{OPEN_ID}}"'
  PARAMETER: '\$[0-9]+'
  INT: '{{INT}}'
  FLOAT: '{{FLOAT}}'
  STRING: '{{OPEN_STRING}}'''
  ESCAPE_STRING: '{{OPEN_ESCAPE_STRING}}'''
  BIT_STRING: '{{OPEN_BIT_STRING}}'''
  # Matching a tag takes a backreference, which is slow, so the form with none
  # has a rule of its own, and the other goes from dollar to dollar.
  DOLLAR_STRING: '\$\$[\s\S]*?\$\$'
  TAGGED_STRING: {match: '\$({{TAG}}\$)(?:[^$]*\$)+?\1', kind: DOLLAR_STRING, ignore_case: false}
  # An operator of standard marks alone cannot end in a sign, so `a<-1` compares.
  OPERATOR: '{{STANDARD_MARK}}*(?:{{OWN_MARK}}(?:{{STANDARD_MARK}}|{{OWN_MARK}})*|[*<>=]|/(?!\*))'
  PSQL_COMMAND: '\\[^\r\n]*'

  # These loose rules come last, so that they lose every tie with a sound token.
  BAD_NUMBER: {match: '(?:{{FLOAT}}|\$?[0-9]+)[A-Z_][0-9A-Z_]*', error: a number or parameter runs into a name}
  UNCLOSED_ID: {match: '{{OPEN_ID}}', error: unclosed quoted name}
  UNCLOSED_STRING: {match: '{{OPEN_STRING}}|{{OPEN_ESCAPE_STRING}}\\?|{{OPEN_BIT_STRING}}', error: unclosed string}
  UNCLOSED_DOLLAR_STRING: {match: '\$\$[\s\S]*?(?:\$\$|\z)', error: unclosed dollar-quoted string}
  UNCLOSED_TAGGED_STRING: {match: '\${{TAG}}\$', error: unclosed dollar-quoted string, ignore_case: false}

# All the words that pg_get_keywords() lists, reserved or not.
keywords: [
  abort, absent, absolute, access, action, add, admin, after, aggregate, all, also, alter,
  always, analyse, analyze, and, any, array, as, asc, asensitive, assertion, assignment,
  asymmetric, at, atomic, attach, attribute, authorization, backward, before, begin, between,
  bigint, binary, bit, boolean, both, breadth, by, cache, call, called, cascade, cascaded, case,
  cast, catalog, chain, char, character, characteristics, check, checkpoint, class, close,
  cluster, coalesce, collate, collation, column, columns, comment, comments, commit, committed,
  compression, concurrently, conditional, configuration, conflict, connection, constraint,
  constraints, content, continue, conversion, copy, cost, create, cross, csv, cube, current,
  current_catalog, current_date, current_role, current_schema, current_time, current_timestamp,
  current_user, cursor, cycle, data, database, day, deallocate, dec, decimal, declare, default,
  defaults, deferrable, deferred, definer, delete, delimiter, delimiters, depends, depth, desc,
  detach, dictionary, disable, discard, distinct, do, document, domain, double, drop, each, else,
  empty, enable, encoding, encrypted, end, enforced, enum, error, escape, event, except, exclude,
  excluding, exclusive, execute, exists, explain, expression, extension, external, extract,
  'false', family, fetch, filter, finalize, first, float, following, for, force, foreign, format,
  forward, freeze, from, full, function, functions, generated, global, grant, granted, greatest,
  group, grouping, groups, handler, having, header, hold, hour, identity, if, ilike, immediate,
  immutable, implicit, import, in, include, including, increment, indent, index, indexes,
  inherit, inherits, initially, inline, inner, inout, input, insensitive, insert, instead, int,
  integer, intersect, interval, into, invoker, is, isnull, isolation, join, json, json_array,
  json_arrayagg, json_exists, json_object, json_objectagg, json_query, json_scalar,
  json_serialize, json_table, json_value, keep, key, keys, label, language, large, last, lateral,
  leading, leakproof, least, left, level, like, limit, listen, load, local, localtime,
  localtimestamp, location, lock, locked, logged, mapping, match, matched, materialized,
  maxvalue, merge, merge_action, method, minute, minvalue, mode, month, move, name, names,
  national, natural, nchar, nested, new, next, nfc, nfd, nfkc, nfkd, 'no', none, normalize,
  normalized, not, nothing, notify, notnull, nowait, 'null', nullif, nulls, numeric, object,
  objects, of, 'off', offset, oids, old, omit, 'on', only, operator, option, options, or, order,
  ordinality, others, out, outer, over, overlaps, overlay, overriding, owned, owner, parallel,
  parameter, parser, partial, partition, passing, password, path, period, placing, plan, plans,
  policy, position, preceding, precision, prepare, prepared, preserve, primary, prior,
  privileges, procedural, procedure, procedures, program, publication, quote, quotes, range,
  read, real, reassign, recursive, ref, references, referencing, refresh, reindex, relative,
  release, rename, repeatable, replace, replica, reset, restart, restrict, return, returning,
  returns, revoke, right, role, rollback, rollup, routine, routines, row, rows, rule, savepoint,
  scalar, schema, schemas, scroll, search, second, security, select, sequence, sequences,
  serializable, server, session, session_user, set, setof, sets, share, show, similar, simple,
  skip, smallint, snapshot, some, source, sql, stable, standalone, start, statement, statistics,
  stdin, stdout, storage, stored, strict, string, strip, subscription, substring, support,
  symmetric, sysid, system, system_user, table, tables, tablesample, tablespace, target, temp,
  template, temporary, text, then, ties, time, timestamp, to, trailing, transaction, transform,
  treat, trigger, trim, 'true', truncate, trusted, type, types, uescape, unbounded, uncommitted,
  unconditional, unencrypted, union, unique, unknown, unlisten, unlogged, until, update, user,
  using, vacuum, valid, validate, validator, value, values, varchar, variadic, varying, verbose,
  version, view, views, virtual, volatile, when, where, whitespace, window, with, within,
  without, work, wrapper, write, xml, xmlattributes, xmlconcat, xmlelement, xmlexists, xmlforest,
  xmlnamespaces, xmlparse, xmlpi, xmlroot, xmlserialize, xmltable, year, 'yes', zone,
]

tests:
  - input: 'SeLeCt é$1, "a ""b", U&"c" FROM t WHERE x::int != $1;'
    want: [KW_SELECT SeLeCt, ID é$1, OP_COMMA, 'QUOTED_ID "a ""b"', OP_COMMA, 'QUOTED_ID U&"c"', KW_FROM, ID t, KW_WHERE, ID x, OP_CAST, KW_INT, OP_NE, PARAMETER $1, OP_SEMICOLON]
  # A tag heeds case.
  - input: '$a$ x $A$ $$ $a$ $$''$a$ $$'
    want: ['DOLLAR_STRING $a$ x $A$ $$ $a$', "DOLLAR_STRING $$'$a$ $$"]
  - input: "a /* b /* c */ d */ e -- f\ng"
    want: [ID a, ID e, ID g]
  - input: "E'\\'' '\\' 'a''b' x'1F' u&'c'"
    want: ["ESCAPE_STRING E'\\''", "STRING '\\'", "STRING 'a''b'", "BIT_STRING x'1F'", "STRING u&'c'"]
  - input: "e'a' -- b\n  '\\'' 'c'"
    want: ["ESCAPE_STRING e'a' -- b\n  '\\''", "STRING 'c'"]
  # Operators are an open set.
  - input: "<-> ->> @- <=-+ ||-- a\n*/* b */ ~/* c */"
    want: ['OPERATOR <->', 'OPERATOR ->>', 'OPERATOR @-', OP_LE, OP_SUB, OP_ADD, 'OPERATOR ||', OP_MUL, 'OPERATOR ~']
  - input: '1_000 0xFF 0o7 0b1 1. .5 1.5e-3 1E9 1..2'
    want: [INT 1_000, INT 0xFF, INT 0o7, INT 0b1, FLOAT 1., FLOAT .5, FLOAT 1.5e-3, FLOAT 1E9, INT 1, OP_RANGE, INT 2]
  - input: "\\echo don't \\quit\r\nend"
    want: ["PSQL_COMMAND \\echo don't \\quit", KW_END]
  # Each malformed literal is one error.
  - input: "12ab 0x 1e $1a \"\" 'a''b"
    want: [ERROR 12ab, ERROR 0x, ERROR 1e, ERROR $1a, 'ERROR ""', "ERROR 'a''b"]
  - input: '"a'
    want: ['ERROR "a']
  - input: '$$a$'
    want: [ERROR $$a$]
  - input: '$a$b$A$'
    want: [ERROR $a$, ID b$A$]
