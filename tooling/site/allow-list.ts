import { fileURLToPath } from 'node:url';

/** Where the build writes the list of the games that are ranked. */
export const ALLOW_LIST: string = fileURLToPath(new URL('../../dist/allow-list.json', import.meta.url));
