import { join } from 'node:path';
import { cataloguesFor, readCatalogues, SOURCE_LOCALE } from './catalogues.ts';

/**
 * What a game's build calls each of its messages. Lingui's ids are hashes, which do not compress, so they become numbers.
 * An id with a dot was chosen by hand and may be put together at run time, so it stays.
 */
export async function shortIds(game: string): Promise<(id: string) => string> {
  const english = await readCatalogues(cataloguesFor(join(game, 'locales', `${SOURCE_LOCALE}.po`)));
  const hashes = Object.keys(english).filter((id) => !id.includes('.'));
  const short = new Map(hashes.map((id, index) => [id, index.toString(36)]));
  return (id) => short.get(id) ?? id;
}
