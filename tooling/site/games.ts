import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Game {
  /** Its folder under `apps`, and its path on the site. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly dist: string;
  /** A 390×844 screenshot, if it has one. */
  readonly picture?: string;
}

/** The apps of the repository at `root` that have been built, in order of name. */
export function builtGames(root: string): Game[] {
  return readdirSync(join(root, 'apps'))
    .sort()
    .flatMap((name) => {
      const folder = join(root, 'apps', name);
      const dist = join(folder, 'dist');
      if (!existsSync(dist)) return [];
      const manifest: { displayName: string; description: string } = JSON.parse(
        readFileSync(join(folder, 'package.json'), 'utf8'),
      );
      const picture = join(root, 'docs/images', `${name}.webp`);
      return {
        name,
        title: manifest.displayName,
        description: manifest.description,
        dist,
        picture: existsSync(picture) ? picture : undefined,
      };
    });
}

/** A game's page as it is served beside the others, where its menu leads back to theirs. */
export const pageWithHomeLink = ({ dist }: Game): string =>
  readFileSync(join(dist, 'index.html'), 'utf8').replace('</head>', '<link rel="home" href="../"></head>');
