import { fail, type GameRecord, ok, parseJson, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { CommunityOptions } from '../online/community-base';
import { packText, unpackText } from '../page/packed-text';
import type { Deal } from '../play/game';
import type { Replay } from './replay';

const FORMAT = 1;
const MAX_BYTES = 1_000_000;

// It names its deal and carries no config, so a link cannot bring a board that the game is unable to draw.
const schema = z.object({
  game: z.string(),
  id: z.string(),
  version: z.number(),
  seed: z.number(),
  moves: z.array(z.unknown()),
});

export type LinkedReplay = z.infer<typeof schema>;

/** What follows `#replay=`. */
export async function writeReplayLink(game: string, { deal, record }: Replay): Promise<string> {
  const { version, seed, moves } = record;
  return `${FORMAT}.${await packText(JSON.stringify({ game, id: deal.id, version, seed, moves }))}`;
}

/** The error is `unsupported-version`, `too-large` or `damaged`. */
export async function readReplayLink(text: string): Promise<Result<LinkedReplay>> {
  const [, format, packed = ''] = text.match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(format) > FORMAT) return fail('unsupported-version', `the format is ${format}`);
  const unpacked = await unpackText(packed, MAX_BYTES);
  const json = unpacked.ok ? parseJson(unpacked.value, 'replay', 'damaged') : unpacked;
  return json.ok ? validate(schema, json.value, 'replay', 'damaged') : json;
}

/** The record that a link stands for. Its config gains each booster that its moves use, as the live game's did. */
export function recordOfLink(
  { session, helpFor }: Pick<CommunityOptions, 'session' | 'helpFor'>,
  deal: Deal<unknown>,
  { version, seed, moves }: LinkedReplay,
): Result<GameRecord> {
  try {
    const config = moves.reduce((before, move) => helpFor?.(before, move)?.config ?? before, deal.config);
    return ok({ rules: session.rules.RULES, version, config, seed, moves });
  } catch {
    // A game's `helpFor` expects a move, and the rules have not seen these yet.
    return fail('damaged', 'replay.moves holds something that is no move');
  }
}
