"""Reads one JSON string of Python source a line, and answers each with a line:
the marks that tokenize finds (see oracle_test.go), or null if it rejects the source.
"""
import io
import json
import sys
import tokenize

LAYOUT = {tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT}
SKIPPED = {tokenize.NL, tokenize.COMMENT, tokenize.ENDMARKER}


def marks(source):
    text = source.removeprefix("\ufeff")
    lines = text.split("\n")
    line_starts = [len(source.encode()) - len(text.encode())]
    for line in lines:
        line_starts.append(line_starts[-1] + len(line.encode()) + 1)

    def offset(row, column):
        return line_starts[row - 1] + len(lines[row - 1][:column].encode())

    found = []
    for token in tokenize.generate_tokens(io.StringIO(text, newline="\n").readline):
        if token.type == tokenize.ERRORTOKEN:
            return None
        if token.type in LAYOUT:
            # With no final line end, the last DEDENTs stand on a line that does not exist.
            found.append({"Kind": tokenize.tok_name[token.type], "Line": min(token.start[0], len(lines))})
        elif token.type not in SKIPPED:
            found.append({"Start": offset(*token.start), "End": offset(*token.end)})
    return found


if sys.version_info[:2] != (3, 11):
    sys.exit("the python grammar follows Python 3.11; make python3 that version")
for request in sys.stdin.buffer:
    try:
        answer = marks(json.loads(request))
    except (tokenize.TokenError, IndentationError):
        answer = None
    print(json.dumps(answer), flush=True)
