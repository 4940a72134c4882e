import { plural, t } from '@lingui/core/macro';
import { fail, ok, type Result } from '@puzzle/engine';
import type { Identity, Player } from '../saves/identity';
import type { RankingClient } from './client';
import { errorInWords } from './error-words';

const MAX_NAME_LENGTH = 24;

const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A first name needs no network. A later one must also change on the entries that were sent. */
export async function pickName(identity: Identity, client: RankingClient, typed: string): Promise<Result<string>> {
  const name = typed.trim().replace(/\s+/g, ' ');
  if (!name) return fail('invalid-name', t`Type a name.`);
  // Firefox before 125 cannot count characters as the server does, so there the server alone checks.
  if (Intl.Segmenter && [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH) {
    return fail(
      'name-limit',
      plural(MAX_NAME_LENGTH, { one: 'A name has at most # character.', other: 'A name has at most # characters.' }),
    );
  }
  const player = identity.player ?? { secret: newSecret(), former: [] };
  const renamed = player.name ? await client.rename(player.secret, name) : undefined;
  if (renamed?.ok === false) return fail(renamed.error.code, errorInWords(renamed.error));
  identity.keep({ ...player, name });
  return ok(name);
}

/** Deletes every entry that this device has sent, and sends no more until a name is picked again. */
export async function withdraw(identity: Identity, client: RankingClient): Promise<Result<undefined>> {
  const { player } = identity;
  if (!player) return ok(undefined);
  for (const secret of [...player.former, player.secret]) {
    const forgotten = await client.forget(secret);
    if (!forgotten.ok) return fail(forgotten.error.code, errorInWords(forgotten.error));
  }
  identity.keep({ ...player, name: undefined, former: [] });
  return ok(undefined);
}

/** Becomes the player of another device. */
export function adopt(identity: Identity, theirs: Player): void {
  const ours = identity.player;
  const secrets = new Set([...theirs.former, ...(ours ? [...ours.former, ours.secret] : [])]);
  secrets.delete(theirs.secret);
  identity.keep({ ...theirs, former: [...secrets] });
}
