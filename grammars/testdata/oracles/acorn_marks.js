// Reads one JSON string of JavaScript source a line, and answers each with a line: the marks
// that acorn finds while parsing (see oracle_test.go), or null if it rejects the source.
'use strict';
const readline = require('node:readline');
const acorn = require('acorn');

function tokenize(source, sourceType) {
  const tokens = [];
  try {
    acorn.parse(source, { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: true, onToken: tokens });
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
  return tokens.filter((token) => token.type !== acorn.tokTypes.eof);
}

function marks(source) {
  const tokens = tokenize(source, 'script') ?? tokenize(source, 'module');
  if (!tokens) return null;

  // acorn counts UTF-16 units, and marks count bytes.
  const found = [];
  let previous = { end: 0 };
  let inTemplate = false;
  for (const token of tokens) {
    const Start = (found.at(-1)?.End ?? 0) + Buffer.byteLength(source.slice(previous.end, token.start));
    const End = Start + Buffer.byteLength(source.slice(token.start, token.end));
    // The standard makes one token of a template's text and the delimiters around it.
    const isText = token.type === acorn.tokTypes.template || token.type === acorn.tokTypes.invalidTemplate;
    if (isText || inTemplate) found.at(-1).End = End;
    else found.push({ Start, End });
    inTemplate = isText;
    previous = token;
  }
  return found;
}

readline.createInterface({ input: process.stdin }).on('line', (request) => {
  console.log(JSON.stringify(marks(JSON.parse(request))));
});
