// Keeps the menu for offline use. `offline-menu.ts` declares FILES above this, relative to the worker.
// Its scope has to cover the games and the rankings too, so it answers for no other file and claims no page.
const CACHE = 'puzzle-menu';
/** On a network that neither answers nor fails, the copy is shown after this long. */
const PATIENCE_MS = 3000;

const addresses = FILES.map((file) => new URL(file, location.href).href);

addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(addresses)));
  skipWaiting();
});

/** The network comes first, so that the menu is never a release behind. */
async function freshOrKept(event, address) {
  const fresh = fetch(event.request).then((response) => {
    if (response.ok && !response.redirected) {
      const copy = response.clone();
      event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)));
    }
    return response;
  });
  const answered = fresh.catch(() => undefined);
  event.waitUntil(answered);
  const response = await Promise.race([answered, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  if (response && response.status < 500) return response;
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  if (event.request.method === 'GET' && addresses.includes(address)) event.respondWith(freshOrKept(event, address));
});
