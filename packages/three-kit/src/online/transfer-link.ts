import { t } from '@lingui/core/macro';
import { fail, ok, type Result } from '@puzzle/engine';
import { PROGRESS_FRAGMENT } from './community-base';
import { MAX_TRANSFER_BYTES } from './transfer';

const MAX_MEGABYTES = MAX_TRANSFER_BYTES / 1e6;
/** A wrapped link is found if no more words than this follow it. */
const MOST_WORDS_AFTER = 20;

/** Gzip, whose checksum shows a link that a messenger cut short, then base64url. */
export async function toFragment(text: string): Promise<string> {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export const tooLarge = (source: string): Result<never> =>
  fail('too-large', t`${source} is over ${MAX_MEGABYTES} MB, which is more than any progress.`);

const damaged = (source: string): Result<never> => fail('damaged', t`${source} is damaged or cut short.`);

export async function fromFragment(fragment: string, source: string): Promise<Result<string>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MAX_TRANSFER_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(fragment.replaceAll('-', '+').replaceAll('_', '/')), (sign) =>
      sign.charCodeAt(0),
    );
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return ok(await new Response(unpacked).text());
  } catch {
    return size > MAX_TRANSFER_BYTES ? tooLarge(source) : damaged(source);
  }
}

/** The progress in what a player has pasted: a file's text, or a link that may be wrapped or stand among words. */
export async function fromPasted(pasted: string, source: string): Promise<Result<string>> {
  if (pasted.length > MAX_TRANSFER_BYTES) return tooLarge(source);
  if (pasted.trimStart().startsWith('{')) return ok(pasted);
  const [, after] = pasted.replace(/%23progress(=|%3D)/i, PROGRESS_FRAGMENT).split(PROGRESS_FRAGMENT);
  if (after === undefined) return fail('not-progress', t`${source} is not a Move Progress link.`);
  // A space is either the end of the link or a line break within it, and only the checksum can tell which.
  const pieces =
    after
      .match(/^[\w\s-]*/)?.[0]
      .trim()
      .split(/\s+/) ?? [];
  const counts = [...pieces.keys()]
    .map((index) => index + 1)
    .filter((count) => count === 1 || count > pieces.length - MOST_WORDS_AFTER);
  for (const count of counts) {
    const text = await fromFragment(pieces.slice(0, count).join(''), source);
    if (text.ok || text.error.code === 'too-large') return text;
  }
  return damaged(source);
}
