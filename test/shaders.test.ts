// GLSL leaves these results undefined, and phones differ in what they give. iOS is very slow at `flat` varyings.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The arguments of each call of a function. A method, such as `Math.pow`, is not GLSL. */
function callsOf(name, source) {
  return [...source.matchAll(new RegExp(`(?<![.\\w])${name}\\(`, 'g'))].map(({ index }) => {
    const args = [''];
    for (let at = index + name.length + 1, depth = 0; depth || source[at] !== ')'; at++) {
      depth += { '(': 1, ')': -1 }[source[at]] ?? 0;
      if (source[at] === ',' && !depth) args.push('');
      else args.push(args.pop() + source[at]);
    }
    return args.map((each) => each.trim());
  });
}

/** Whether an expression is one call, of a function that cannot give less than 0. */
function isNeverNegative(expression) {
  const [, name] = /^(\w+)\(/.exec(expression) ?? [];
  const [args] = name ? callsOf(name, expression) : [];
  const tidy = (text) => text.replaceAll(' ', '');
  if (!args || tidy(`${name}(${args})`) !== tidy(expression)) return false;
  if (name === 'max') return args.some((each) => Number(each) >= 0);
  return name === 'clamp' ? Number(args[1]) >= 0 : ['abs', 'smoothstep', 'length'].includes(name);
}

const faultsIn = (source) => [
  ...callsOf('smoothstep', source).flatMap((args) => (Number(args[0]) < Number(args[1]) ? [] : `smoothstep(${args})`)),
  ...callsOf('pow', source).flatMap((args) => (isNeverNegative(args[0]) ? [] : `pow(${args})`)),
  ...(source.match(/\bflat +(varying|in|out)\b/g) ?? []),
];

test.each([
  'smoothstep(1., .8, r)',
  'smoothstep(.5, .5, r)',
  'smoothstep(-blur, blur, r)',
  'pow(1. - r, 2.)',
  'pow(max(r, 0.) - 1., 2.)',
  'pow(max(r, -1.), 2.)',
  'flat varying vec4 ink;',
])('%s is a fault', (glsl) => {
  expect(faultsIn(glsl)).toHaveLength(1);
});

test('no shader has one', () => {
  const files = execFileSync('git', ['ls-files', 'apps/*/src/*.ts', 'packages/*/src/*.ts'], { encoding: 'utf8' });
  const sources = files
    .trim()
    .split('\n')
    .map((file) => [file, readFileSync(file, 'utf8')]);
  expect(sources.flatMap(([, source]) => callsOf('smoothstep', source)).length).toBeGreaterThan(30);
  expect(sources.flatMap(([file, source]) => faultsIn(source).map((fault) => `${file}: ${fault}`))).toEqual([]);
});
