import { fail, type GameState, ok, parseJson, type Result, type Rules, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { isUntouched, unpackGame } from '../play/saved-game';
import { SLOT_PREFIX } from '../play/session';
import { type Player, playerSchema } from '../saves/identity';
import type { ProgressData } from '../saves/merge-progress';
import { type Progress, parseProgress } from '../saves/progress';
import type { Vault } from '../saves/vault';

const KIND = 'puzzle-progress';
const FORMAT = 1;
export const MAX_PARCEL_BYTES = 5_000_000;

/** One game's progress on its way to another device. */
export interface Parcel {
  readonly kind: typeof KIND;
  readonly format: number;
  readonly game: string;
  readonly progress: ProgressData;
  /** Unfinished games, by their names in the vault. */
  readonly games: Readonly<Record<string, unknown>>;
  readonly player?: Player;
}

/** Where a parcel is packed or opened. */
export interface Device {
  readonly vault: Vault;
  readonly progress: Progress;
  readonly rules: Rules<unknown, GameState, unknown, unknown>;
}

const labelSchema = z.object({ kind: z.literal(KIND), format: z.int(), game: z.string() });
const contentSchema = z.object({
  progress: z.unknown(),
  games: z.record(z.string().check(z.startsWith(SLOT_PREFIX)), z.unknown()),
  player: z.optional(playerSchema),
});

function hasMoves({ vault, rules }: Device, slot: string): boolean {
  const saved = vault.read(slot, (data) => unpackGame(rules, data));
  return saved !== undefined && !isUntouched(saved);
}

export function packParcel(device: Device, player?: Player): string {
  const { vault, progress } = device;
  const slots = vault.names().filter((name) => name.startsWith(SLOT_PREFIX) && hasMoves(device, name));
  const games = Object.fromEntries(slots.map((slot) => [slot, vault.read(slot, ok)]));
  const parcel: Parcel = { kind: KIND, format: FORMAT, game: vault.game, progress: progress.data, games, player };
  return JSON.stringify(parcel);
}

/** Each best and each game is replayed, which finds damage that leaves the text well formed. */
function checkContent({ rules }: Device, json: unknown): Result<unknown> {
  const content = validate(contentSchema, json, 'file', 'damaged');
  if (!content.ok) return content;
  const progress = parseProgress(content.value.progress);
  if (!progress.ok) return progress;
  for (const [id, { game }] of Object.entries(progress.value.bests)) {
    const end = rules.replay(game.record);
    if (!end.ok) return fail(end.error.code, `the best game of ${id} cannot be replayed`);
    if (rules.rankOf(end.value).score !== game.score) return fail('damaged', `the score of ${id} is not its game’s`);
  }
  for (const [slot, saved] of Object.entries(content.value.games)) {
    const game = unpackGame(rules, saved);
    if (!game.ok) return fail(game.error.code, `the saved ${slot} cannot be replayed`);
  }
  return content;
}

const titleOf = (game: string): string =>
  game.slice(0, 40).replace(/(^|-)(.)/g, (_all, dash: string, letter: string) => (dash && ' ') + letter.toUpperCase());

/** Changes nothing. `source` names the file or link in a refusal. */
export function openParcel(device: Device, text: string, source: string): Result<Parcel> {
  const newer = fail('unsupported-version', `${source} is from a newer version of the game. Update this one first`);
  const json = parseJson(text, 'file', 'damaged');
  if (!json.ok && text.includes(KIND)) return fail('damaged', `${source} is damaged or cut short`);
  const label = json.ok ? z.safeParse(labelSchema, json.value).data : undefined;
  if (!json.ok || !label) return fail('not-progress', `${source} is not a progress file`);
  const { game } = device.vault;
  if (label.game !== game) return fail('wrong-game', `${source} is from ${titleOf(label.game)}, not ${titleOf(game)}`);
  if (label.format > FORMAT) return newer;
  const content = checkContent(device, json.value);
  if (content.ok) return ok(json.value as Parcel);
  return content.error.code === newer.error.code
    ? newer
    : fail('damaged', `${source} is damaged: ${content.error.message}`);
}

/** Merges all but the player. Returns how many games stayed behind because this device has its own there. */
export function mergeParcel(device: Device, { progress, games }: Parcel): number {
  const { vault } = device;
  device.progress.add(progress);
  let clashes = 0;
  for (const [slot, saved] of Object.entries(games)) {
    if (hasMoves(device, slot)) clashes += Number(JSON.stringify(vault.read(slot, ok)) !== JSON.stringify(saved));
    else {
      vault.write(slot, saved);
      vault.announce(slot);
    }
  }
  return clashes;
}
