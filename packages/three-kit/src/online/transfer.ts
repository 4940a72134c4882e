import { t } from '@lingui/core/macro';
import { fail, ok, parseJson, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { unpackGame } from '../play/saved-game';
import { SLOT_PREFIX } from '../play/saved-games';
import { unpackDailyGame } from '../saves/daily-games';
import { type Player, playerSchema } from '../saves/identity';
import type { BestGame, ProgressData } from '../saves/merge-progress';
import { parseProgress } from '../saves/progress';
import { tableOf } from '../saves/table-schema';
import { findClashes, startedGame, takeGames } from './arriving-games';
import type { Device } from './device';

const KIND = 'puzzle-progress';
const FORMAT = 1;
export const MAX_TRANSFER_BYTES = 5_000_000;

/** One game's progress on its way to another device. */
export interface Transfer {
  readonly kind: typeof KIND;
  readonly format: number;
  readonly game: string;
  readonly progress: ProgressData;
  /** Unfinished games, by their names in the vault. */
  readonly games: Readonly<Record<string, unknown>>;
  readonly player?: Player;
}

const labelSchema = z.object({ kind: z.enum([KIND]), format: z.int(), game: z.string() });
const contentSchema = z.object({
  progress: z.unknown(),
  games: tableOf(z.unknown()).check(({ value, issues }) => {
    const stray = Object.keys(value).find((slot) => !slot.startsWith(SLOT_PREFIX));
    if (stray !== undefined) issues.push({ code: 'custom', input: value, path: [stray] });
  }),
  player: z.optional(playerSchema),
});

export function packTransfer(device: Device, player?: Player): string {
  const { vault, progress } = device;
  const slots = vault.names().filter((name) => name.startsWith(SLOT_PREFIX) && startedGame(device, name));
  const games = Object.fromEntries(slots.map((slot) => [slot, vault.read(slot, ok)]));
  const transfer: Transfer = { kind: KIND, format: FORMAT, game: vault.game, progress: progress.data, games, player };
  return JSON.stringify(transfer);
}

type NamedGame = [field: string, game: BestGame | undefined];

const finishedGames = ({ bests, dailyGames }: ProgressData): NamedGame[] => [
  ...Object.entries(bests).map(([id, { game }]): NamedGame => [`progress.bests.${id}.game`, game]),
  ...Object.entries(dailyGames ?? {}).flatMap(([date, games]) =>
    Object.values(games).map((packed): NamedGame => [`progress.dailyGames.${date}`, unpackDailyGame(packed)]),
  ),
];

/**
 * Each best and each game is replayed, which finds damage that leaves the text well formed.
 * An error's message starts with the name of the damaged field.
 */
function checkContent({ rules }: Device, json: unknown): Result<unknown> {
  const content = validate(contentSchema, json, 'file', 'damaged');
  if (!content.ok) return content;
  const progress = parseProgress(content.value.progress);
  if (!progress.ok) return progress;
  for (const [field, game] of finishedGames(progress.value)) {
    if (!game) return fail('damaged', `${field} is not a game`);
    const end = rules.replay(game.record);
    if (!end.ok) return fail(end.error.code, `${field}.record cannot be replayed`);
    if (rules.rankOf(end.value).score !== game.score) return fail('damaged', `${field}.score is not its game’s`);
  }
  for (const [slot, saved] of Object.entries(content.value.games)) {
    const game = unpackGame(rules, saved);
    if (!game.ok) return fail(game.error.code, `file.games.${slot} cannot be replayed`);
  }
  return content;
}

const titleOf = (game: string): string =>
  game.slice(0, 40).replace(/(^|-)(.)/g, (_all, dash: string, letter: string) => (dash && ' ') + letter.toUpperCase());

/** Changes nothing. `source` names the file or link in an error, whose message is for the player. */
export function openTransfer(device: Device, text: string, source: string): Result<Transfer> {
  const newer = fail('unsupported-version', t`${source} is from a newer version of the game. Update this one first.`);
  const json = parseJson(text, 'file', 'damaged');
  if (!json.ok && text.includes(KIND)) return fail('damaged', t`${source} is damaged or cut short.`);
  const label = json.ok ? z.safeParse(labelSchema, json.value).data : undefined;
  if (!json.ok || !label) return fail('not-progress', t`${source} is not a progress file.`);
  const { game } = device.vault;
  const [theirs, ours] = [label.game, game].map(titleOf);
  if (label.game !== game) return fail('wrong-game', t`${source} is from ${theirs}, not ${ours}.`);
  if (label.format > FORMAT) return newer;
  const content = checkContent(device, json.value);
  if (content.ok) return ok(json.value as Transfer);
  const [field] = content.error.message.split(/:? /);
  return content.error.code === newer.error.code ? newer : fail('damaged', t`${source} is damaged at ${field}.`);
}

/** Merges all but the player. Returns how many games stayed behind because this device has a different one there. */
export function mergeTransfer(device: Device, { progress, games }: Transfer): number {
  device.progress.add(progress);
  takeGames(device, games);
  return findClashes(device, games).length;
}
