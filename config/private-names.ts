import type { Plugin } from 'vite';

/** A member of a class at the top level of a file. A constructor's parameter is further in. */
const DECLARATION = /^ {2}private ((?:readonly |async |get )*)(\w+)/gm;

/** Turns each `private` member that is only ever reached as `this.name` into a `#name`. */
export function withHashNames(source: string): string {
  const takenApart = (source.match(/\{[^=]*\} = this\b(?!\.)/g) ?? []).join();
  const isPlain = (name: string): boolean =>
    !new RegExp(`(?<!\\bthis|\\.\\.)\\.${name}\\b|'${name}'|\\(this, |set ${name}\\(`).test(source) &&
    !new RegExp(`\\b${name}\\b`).test(takenApart);
  const names = new Set(Array.from(source.matchAll(DECLARATION), ([, , name]) => name).filter(isPlain));
  return source
    .replace(DECLARATION, (all, modifiers, name) => (names.has(name) ? `  ${modifiers}#${name}` : all))
    .replace(/\bthis\.(\w+)/g, (all, name) => (names.has(name) ? `this.#${name}` : all));
}

/** A minifier shortens a `#name`, but must keep a member that only TypeScript knows to be private. */
export const privateNames: Plugin = {
  name: 'private-names',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: { include: /\/src\/.*\.tsx?$/, exclude: /\/node_modules\// }, code: '  private ' },
    handler: (source): { code: string; map: null } => ({ code: withHashNames(source), map: null }),
  },
};
