import fc from 'fast-check';

const SIGNS = [...'0129-.,:"{}[]\\ \n\r\t#xXAa+<>$@\0\ufeff\ud800é', '1e999', '__proto__', 'null'];
const VALUES = [
  null,
  -1,
  0,
  1.5,
  255,
  2 ** 31,
  2 ** 53,
  '',
  'a',
  '__proto__',
  'constructor',
  true,
  [],
  {},
  [[]],
  [null],
];

/** Every way down to a value inside `json`. */
const pathsIn = (json, path = []) =>
  json && typeof json === 'object'
    ? Object.keys(json).flatMap((key) => [[...path, key], ...pathsIn(json[key], [...path, key])])
    : [];

/** Still JSON, with one value swapped or gone. */
function withWrongValue(text: string) {
  const wrong = fc.oneof(fc.constantFrom(undefined, ...VALUES), fc.nat(12), fc.jsonValue({ maxDepth: 2 }));
  return fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(text))), wrong).map(([path, value]) => {
    const json = JSON.parse(text);
    path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
    return JSON.stringify(json);
  });
}

/** With a few signs typed in, typed over or cut out. */
function withSlips(text: string) {
  const slip = fc.tuple(
    fc.nat(text.length),
    fc.constantFrom(0, 1, 1, 3, 40, text.length),
    fc.constantFrom('', ...SIGNS),
  );
  return fc
    .array(slip, { minLength: 1, maxLength: 3 })
    .map((slips) => slips.reduce((now, [at, cut, sign]) => now.slice(0, at) + sign + now.slice(at + cut), text));
}

/** Damaged copies of good texts. */
export const damaged = (texts: readonly string[]) =>
  fc.oneof(...texts.flatMap((text) => [withSlips(text), ...(text.startsWith('{') ? [withWrongValue(text)] : [])]));
