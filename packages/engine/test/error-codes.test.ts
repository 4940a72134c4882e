// Holds each core's `ErrorCode` and README to the codes in its source, and in the engine that it bundles.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

const PACKAGES = fileURLToPath(new URL('../..', import.meta.url));

/** The engine's functions that make an error, and which of their arguments is its code. */
const CODE_ARGUMENTS = new Map([
  ['fail', 0],
  ['parseJson', 2],
  ['validate', 3],
  ['checkStamp', 3],
]);

const read = (...path: string[]) => readFileSync(join(PACKAGES, ...path), 'utf8');

/** A code that cannot be read from the source comes back as a description, which no union has. */
function codesIn(name: string, skipped = /^$/): string[] {
  const codes = [];
  // Only the engine's functions may pass on a parameter, since their calls are read here too.
  const passedOn = name === 'engine' ? /^code$|\.error\.code$/ : /\.error\.code$/;
  for (const file of readdirSync(join(PACKAGES, name, 'src'), { recursive: true })) {
    if (!file.endsWith('.ts') || skipped.test(file)) continue;
    const source = ts.createSourceFile(file, read(name, 'src', file), ts.ScriptTarget.Latest);
    if (name !== 'engine' && /\bok: false\b/.test(source.text)) codes.push(`an error made without fail in ${file}`);
    const visit = (node) => {
      const code = ts.isCallExpression(node) && node.arguments[CODE_ARGUMENTS.get(node.expression.text)];
      if (code && ts.isStringLiteral(code)) codes.push(code.text);
      else if (code && !passedOn.test(code.getText(source))) codes.push(`a code that is not a literal in ${file}`);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return codes;
}

const sorted = (codes: string[]) => [...new Set(codes)].sort();

describe.each(readdirSync(PACKAGES).filter((name) => name.endsWith('-core')))('%s', (name) => {
  const union = sorted(read(name, 'src/error-code.ts').match(/(?<=')[a-z-]+(?=')/g));

  it('has just the codes of its source in ErrorCode', () => {
    const readsPacks = read(name, 'src/index.ts').includes('parsePack');
    expect(union).toEqual(sorted([...codesIn(name), ...codesIn('engine', readsPacks ? undefined : /^pack/)]));
  });

  it('lists just those in its README', () => {
    const [table] = read(name, 'README.md').match(/^\| Error code .*\n(?:\|.*\n)+/m);
    const firstColumn = table.match(/^\|[^|]+/gm).join();
    expect(sorted(firstColumn.match(/(?<=`)[a-z-]+(?=`)/g))).toEqual(union);
  });
});
