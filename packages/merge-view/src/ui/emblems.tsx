import type { VNode } from 'preact';

const pictureOf = (shapes: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${shapes}</svg>`)}`;

export const PEOPLE: string = pictureOf(
  '<path fill="#1aa59a" d="M22 3.5a4.6 4.6 0 1 0 .01 0M14 26v-4a8 8 0 0 1 16 0v4z"/>' +
    '<path fill="#d9643c" stroke="#fff6e3" stroke-width="1.6" d="M11.5 5a5.8 5.8 0 1 0 .01 0M1.5 30v-3.5a10 9.5 0 0 1 20 0V30z"/>',
);

/** A jester's cap. */
export const JOKER_CAP: string = pictureOf(
  '<g stroke="#4a2a1c" stroke-width="1.4" stroke-linejoin="round">' +
    '<path fill="#ff6f61" d="M8 25C8 19 6 16 3 16c3-7 10-5 13 3 3-8 10-10 13-3-3 0-5 3-5 9z"/>' +
    '<path fill="#fff6e3" d="M12 25c-1-8 0-15 4-20 4 5 5 12 4 20z"/>' +
    '<path fill="#ffc83d" d="M7 24h18v5H7zM16 1.5a2.5 2.5 0 1 0 .01 0M3.3 15a2.5 2.5 0 1 0 .01 0m25.4 0a2.5 2.5 0 1 0 .01 0"/></g>',
);

export const People = (): VNode => <img class="emblem" src={PEOPLE} alt="" />;

export const JokerCap = (): VNode => <img class="emblem" src={JOKER_CAP} alt="" />;
