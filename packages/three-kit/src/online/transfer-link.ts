import { t } from '@lingui/core/macro';
import { fail, ok, type Result } from '@puzzle/engine';
import { packText, unpackText } from '../page/packed-text';
import { PROGRESS_FRAGMENT } from './community-base';
import { MAX_TRANSFER_BYTES } from './transfer';

const MAX_MEGABYTES = MAX_TRANSFER_BYTES / 1e6;
/** A wrapped link is found if no more words than this follow it. */
const MOST_WORDS_AFTER = 20;

export const toFragment = packText;

export const tooLarge = (source: string): Result<never> =>
  fail('too-large', t`${source} is over ${MAX_MEGABYTES} MB, which is more than any progress.`);

const damaged = (source: string): Result<never> => fail('damaged', t`${source} is damaged or cut short.`);

export async function fromFragment(fragment: string, source: string): Promise<Result<string>> {
  const text = await unpackText(fragment, MAX_TRANSFER_BYTES);
  if (text.ok) return text;
  return text.error.code === 'too-large' ? tooLarge(source) : damaged(source);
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
