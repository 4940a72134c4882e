// The pseudo-locale test sees what a run of each game puts on the page. This reads the source for the rest.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const FOLDERS = [
  ...readdirSync('apps').map((name) => `apps/${name}/src`),
  ...readdirSync('packages').flatMap((name) => (/-(kit|view)$/.test(name) ? `packages/${name}/src` : [])),
];
/** A capitalised word that ends the text or leads into a sentence. */
const PROSE = /^[A-Z][a-z’]+($|[ .,:!?…])/;
const SPOKEN_ATTRIBUTES = /^(aria-label|alt|label|placeholder|title|text|action)$/;
/** Keys, a note, a header, the games' own names in their logos, and the message of an error that is for developers. */
const NOT_FOR_TRANSLATION =
  /^(Arrow|Enter|Escape|Delete|Backspace|[A-G]b|Bearer |Fruity|The ranking server cannot be reached)$/;

function isExempt(node) {
  if (!node) return false;
  const called = (ts.isTaggedTemplateExpression(node) ? node.tag : node.expression)?.getText?.();
  const isCall = ts.isTaggedTemplateExpression(node) || ts.isCallExpression(node) || ts.isNewExpression(node);
  const isLogo = ts.isJsxElement(node) && node.openingElement.getText().includes('class="logo');
  return isLogo || (isCall && /^(t|msg|plural|\w*Error)$/.test(called)) || isExempt(node.parent);
}

function looseWords(name, source) {
  const found = [];
  const visit = (node) => {
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateHead(node);
    const isSpoken = isText && ts.isJsxAttribute(node.parent) && SPOKEN_ATTRIBUTES.test(node.parent.name.getText());
    const loose = ts.isJsxText(node) || isSpoken ? /[a-z]/i.test(node.text) : isText && PROSE.test(node.text);
    if (loose && !isExempt(node) && !NOT_FOR_TRANSLATION.test(node.text)) found.push(`${name}: ${node.text.trim()}`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true));
  return found;
}

test('the search finds words in text, attributes and calls, and passes those in a macro', () => {
  const source = 'say("No match."); say(t`Fine.`); <b class="big" title="done">moves {t`Fine`}</b>';
  expect(looseWords('a.tsx', source)).toEqual(['a.tsx: No match.', 'a.tsx: done', 'a.tsx: moves']);
});

test.each(FOLDERS)('%s has no words outside a catalogue', (folder) => {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  expect(files.flatMap((file) => looseWords(file, readFileSync(`${folder}/${file}`, 'utf8')))).toEqual([]);
});
