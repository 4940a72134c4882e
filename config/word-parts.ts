// Which of a game's messages each of its downloads needs.
import { basename } from 'node:path';
import type { Rolldown } from 'vite';

type Chunk = Pick<Rolldown.RenderedChunk, 'fileName' | 'imports' | 'isEntry' | 'modules'>;

/** How Lingui's macros leave a message in the code. */
export const MESSAGE_ID = /\bid: "([^"]+)"/g;

/** The map and the rankings name every chapter and level, and come with the menu's art. */
const MENU_ART = /\/apps\/[^/]+\/src\/menu-art\.tsx$/;
const LEVEL_NAME = /^(chapter\.|level\..*\.name$)/;

export interface WordParts {
  /** The ids in the code, the first board's first. Hashes do not compress, so the build calls each by its place here. */
  readonly numbered: readonly string[];
  readonly first: readonly string[];
  /** By the module that an `import()` asks for: the messages that it adds to those of the first board. */
  readonly later: ReadonlyMap<string, { readonly name: string; readonly ids: readonly string[] }>;
}

export function wordParts(
  chunks: Readonly<Record<string, Chunk>>,
  imported: Iterable<string>,
  known: ReadonlySet<string>,
): WordParts {
  const all = Object.values(chunks);

  /** The messages of some chunks and of all that they import. */
  function idsIn(roots: readonly Chunk[]): string[] {
    const reached = new Set(roots.map(({ fileName }) => fileName));
    for (const name of reached) for (const other of chunks[name].imports) reached.add(other);
    const code = [...reached].flatMap((name) => Object.values(chunks[name].modules).map((module) => module.code));
    return [...new Set(Array.from(code.join().matchAll(MESSAGE_ID), ([, id]) => id))].filter((id) => known.has(id));
  }

  const first = idsIn(all.filter(({ isEntry }) => isEntry));
  const later = new Map<string, { name: string; ids: string[] }>();
  const names: string[] = [];
  for (const module of [...imported].sort()) {
    const ids = idsIn(all.filter(({ modules }) => module in modules)).filter((id) => !first.includes(id));
    if (MENU_ART.test(module)) ids.push(...[...known].filter((id) => LEVEL_NAME.test(id)));
    if (!ids.length) continue;
    const name = basename(module).replace(/\..*/, '');
    const namesakes = names.filter((other) => other === name).length;
    names.push(name);
    later.set(module, { name: namesakes ? `${name}-${namesakes}` : name, ids });
  }
  return { numbered: [...new Set([...first, ...idsIn(all).sort()])], first, later };
}
