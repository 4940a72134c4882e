import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';

export const CLAIM_RULES = fileURLToPath(new URL('claim-rules.js', import.meta.url));

export const secretOf = (name: string) => createHash('sha256').update(name).digest('hex').slice(0, 32);

/** A record of the claim game. */
export const claim = (score: unknown, { seed = 1, version = 2, config = {}, ...move } = {}) => ({
  rules: 'claim',
  version,
  config,
  seed,
  moves: [{ score, ...move }],
});

export function clientOf(url: string) {
  async function call(method: string, path: string, { body, as, headers } = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { ...(as && { Authorization: `Bearer ${secretOf(as)}` }), ...headers },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: text && JSON.parse(text) };
  }
  const page = async (id: string, query = '', as?: string) => (await call('GET', `/lists/${id}${query}`, { as })).body;
  return {
    url,
    call,
    page,
    send: (name: string, record: unknown, more = {}) =>
      call('POST', '/scores', { body: { player: secretOf(name), name, record, ...more } }),
    /** Every entry, a page at a time. */
    async entries(id: string, limit = 100) {
      const all = [];
      let next: string | undefined;
      do {
        const answer = await page(id, `?limit=${limit}${next ? `&after=${next}` : ''}`);
        all.push(...answer.entries);
        next = answer.next;
      } while (next);
      return all;
    },
  };
}

export const errorOf = ({ status, body }) => `${status} ${body.error?.code}: ${body.error?.message}`;
export const lines = (entries) => entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
