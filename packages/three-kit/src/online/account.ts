import { fail, ok, type Result } from '@puzzle/engine';
import * as z from 'zod/mini';
import { type Identity, type Player, playerSchema } from '../saves/identity';
import type { Vault } from '../saves/vault';
import { checkName } from './check-name';
import type { RankingClient } from './client';
import { errorInWords } from './error-words';

const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A first name needs no network, and nor does a return. A change of name must also reach the entries that were sent. */
export async function pickName(identity: Identity, client: RankingClient, typed: string): Promise<Result<string>> {
  const checked = checkName(typed);
  if (!checked.ok) return checked;
  const name = checked.value;
  const { player } = identity;
  if (!player) identity.keep({ secret: newSecret(), former: [], name });
  else if (!player.name) identity.keep({ ...player, name, returning: true });
  else {
    const renamed = await client.join(player.secret, name);
    if (!renamed.ok) return fail(renamed.error.code, errorInWords(renamed.error));
    identity.keep({ ...player, name, returning: undefined });
  }
  return checked;
}

/** Deletes every entry that this device has sent. No device of the player's sends more until a name is picked again. */
export async function withdraw(identity: Identity, client: RankingClient): Promise<Result<undefined>> {
  const { player } = identity;
  if (!player) return ok(undefined);
  for (const secret of [...player.former, player.secret]) {
    const forgotten = await client.withdraw(secret);
    if (!forgotten.ok) return fail(forgotten.error.code, errorInWords(forgotten.error));
  }
  identity.keep({ ...player, name: undefined, returning: undefined, former: [] });
  return ok(undefined);
}

/** Becomes the player of another device. */
export function adopt(identity: Identity, theirs: Player): void {
  const ours = identity.player;
  const secrets = new Set([...theirs.former, ...(ours ? [...ours.former, ours.secret] : [])]);
  secrets.delete(theirs.secret);
  // A file may be older than a later Leave. Only to take back the player who left here is a choice to return.
  const returning = (ours?.secret === theirs.secret && !ours.name) || undefined;
  identity.keep({ ...theirs, returning, former: [...secrets] });
}

/** The name that the player goes by in another game on this origin. */
export const nameInOtherGames = (vault: Vault): string | undefined =>
  vault
    .readOthers('player')
    .map((data) => z.safeParse(playerSchema, data).data?.name)
    .find(Boolean);
