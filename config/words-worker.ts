// The service worker's share in keeping the player's language. The page's share is the kit's `keepWords`.

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}

/** It runs in the worker, so it uses nothing else of this module. */
function serveWords(path: string, languages: readonly string[]): void {
  const scope = new URL('.', location.href).href;
  const folder = scope + path;
  const openCache = (): Promise<Cache> => caches.open(`words-${scope}`);
  const languageOf = ({ url }: Request): string => url.split('/').at(-2) ?? '';
  const filesOf = (language: string): string[] =>
    ['all.json', 'font.woff2'].map((file) => `${folder}${language}/${file}`);
  const on = (type: string, listener: (event: WorkerEvent) => void): void =>
    addEventListener(type, listener as unknown as EventListener);

  /** An update may take over offline, so it brings the new words of each language that the player has used. */
  async function renew(): Promise<void> {
    const cache = await openCache();
    const used = (await cache.keys()).map(languageOf);
    await cache.addAll(languages.filter((language) => used.includes(language)).flatMap(filesOf));
  }

  async function dropOld(): Promise<void> {
    const cache = await openCache();
    for (const request of await cache.keys()) if (!request.url.startsWith(folder)) await cache.delete(request);
  }

  /** The whole of a language stands in for any part of it. */
  const answer = async (request: Request): Promise<Response> =>
    (await caches.match(request.url.replace(/[^/]+\.json$/, 'all.json'), { ignoreVary: true })) ?? fetch(request);

  on('install', (event) => event.waitUntil(renew()));
  on('activate', (event) => event.waitUntil(dropOld()));
  on('fetch', (event) => event.request.url.startsWith(folder) && event.respondWith(answer(event.request)));
}

/** A script for the worker to import. */
export const wordsWorker = (folder: string, languages: readonly string[]): string =>
  `(${serveWords})(${JSON.stringify(folder)}, ${JSON.stringify(languages)});\n`;
