import { canonicalJson, type GameState, ok } from '@puzzle/engine';
import { isUntouched, type Played, unpackGame } from '../play/saved-game';
import type { Device } from './device';

type AnyPlayed = Played<unknown, GameState, unknown>;

/** Unfinished games as they are stored, by their names in the vault. */
type StoredGames = Readonly<Record<string, unknown>>;

/** Two games of one deal, of which neither is the other played further. */
export interface Clash {
  readonly slot: string;
  readonly ours: AnyPlayed;
  readonly theirs: AnyPlayed;
}

/** The game in a slot, if the player has made a start on it. */
export function startedGame({ vault, rules }: Device, slot: string): AnyPlayed | undefined {
  const saved = vault.read(slot, (data) => unpackGame(rules, data));
  return saved && !isUntouched(saved) ? saved : undefined;
}

/** Whether `later` passed through the position of `earlier`. Their configs may differ, since a booster changes one. */
function leadsTo({ rules }: Device, earlier: AnyPlayed, later: AnyPlayed): boolean {
  const { seed, version, moves } = earlier.record;
  const start = { ...later.record, moves: later.record.moves.slice(0, moves.length) };
  if (start.seed !== seed || start.version !== version || canonicalJson(start.moves) !== canonicalJson(moves)) {
    return false;
  }
  const reached = rules.replay(start);
  return reached.ok && rules.formatBoard(reached.value) === rules.formatBoard(earlier.state);
}

export function findClashes(device: Device, games: StoredGames): Clash[] {
  return Object.entries(games).flatMap(([slot, saved]) => {
    const [ours, theirs] = [startedGame(device, slot), unpackGame(device.rules, saved)];
    if (!ours || !theirs.ok) return [];
    const isOneGame = leadsTo(device, ours, theirs.value) || leadsTo(device, theirs.value, ours);
    return isOneGame ? [] : [{ slot, ours, theirs: theirs.value }];
  });
}

/** Puts a game in a slot, and on the screen if that slot's game is there. */
export function putGame({ vault }: Device, slot: string, saved: unknown): void {
  if (canonicalJson(vault.read(slot, ok) ?? null) === canonicalJson(saved)) return;
  vault.write(slot, saved);
  vault.announce(slot);
}

/** Takes each game that is new here, or is further on than it is here. In a clash, this device's game stays. */
export function takeGames(device: Device, games: StoredGames): void {
  for (const [slot, saved] of Object.entries(games)) {
    const [ours, theirs] = [startedGame(device, slot), unpackGame(device.rules, saved)];
    if (!ours) putGame(device, slot, saved);
    else if (theirs.ok && leadsTo(device, ours, theirs.value)) {
      // Help that the player had on either device was had in this game.
      const aids = [...new Set([...ours.aids, ...theirs.value.aids])];
      putGame(device, slot, { ...(saved as object), aids });
    }
  }
}
