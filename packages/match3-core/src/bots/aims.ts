import { EMPTY, KIND, LOOSE, OBJECT, OCCUPANT, occupantOf, outermostOf } from '../board/code';
import { stateAt, tilesOf } from '../board/contents';
import { buriedAt } from '../board/layout';
import { rosterOf } from '../config/level';
import { type Roster, TILE } from '../plug-in/roster';
import type { OpenGoalProgress, OpenState } from '../state';
import { exitDistances } from './exit-distance';

/** What things are worth in one position. A hit on what a goal asks for is about 10. */
export interface Aims {
  /** By goal, for each unit of progress, and for each point of score. */
  readonly goals: readonly number[];
  readonly point: number;
  /** By slot, for a hit on that mechanic if a goal asks for it. */
  readonly mechanics: readonly number[];
  /** The slots of the plug-ins that are floors or badges. */
  readonly marks: readonly number[];
  /** By cell, for a layer of its tile, and of the obstacle that stands fixed on it. */
  readonly tiles: Float64Array;
  readonly obstacles: Float64Array;
  /** By cell, for clearing it: new pieces near a target bring new chances to hit that. */
  readonly refills: Float64Array;
  /** By row and column, the targets that a line clearer there would hit. */
  readonly rows: Float64Array;
  readonly cols: Float64Array;
  /** By cell, while items are wanted. */
  readonly exitDistances?: readonly number[];
  /** From 0 to 1: how much time there is to use a special that is kept. */
  readonly timeLeft: number;
}

const LAYER_WANTED = 7;
/** Any obstacle takes room that matches need. */
const IN_THE_WAY = 2;
const ITEM_HELD_UP = 9;
const REFILL_WORTH = 2;
/** The share of that which is left one cell further from a target. */
const FADE = 0.7;
const LOW_DOWN = 0.1;

const PROGRESS: Record<string, number | undefined> = { score: 0, color: 4, treasure: 8, made: 20, fired: 14 };

/** The last few of anything are the hardest to get. */
function progressWorth({ mechanics }: Roster, { type, left }: OpenGoalProgress): number {
  const mechanic = mechanics.find(({ name }) => name === type);
  return ((mechanic ? mechanic.goal?.worth : PROGRESS[type]) ?? 3) * (type === 'color' ? 1 : 1 + 2 / left);
}

/** Spreads each target's pull over the board, fading with distance: one sweep down the board and one back up. */
function spread(pull: Float64Array, stride: number): void {
  for (let cell = stride; cell < pull.length; cell++) {
    pull[cell] = Math.max(pull[cell], FADE * pull[cell - 1], FADE * pull[cell - stride]);
  }
  for (let cell = pull.length - stride - 1; cell >= 0; cell--) {
    pull[cell] = Math.max(pull[cell], FADE * pull[cell + 1], FADE * pull[cell + stride]);
  }
}

export function aimsOf({ goals, movesLeft, inner }: OpenState): Aims {
  const { level, codes } = inner;
  const { layout } = level;
  const flow = level.flows[inner.flow];
  const wanted = (type: string): number => (goals.some((goal) => goal.type === type && goal.left) ? LAYER_WANTED : 0);
  const roster = rosterOf(level);
  const mechanics = roster.mechanics.map(({ name }) => wanted(name));
  const marks = [...roster.floors, ...roster.badges].filter((slot) => slot !== TILE);
  const [treasure, layers] = [wanted('treasure'), tilesOf(inner)];
  const isItem = roster.mechanics.map(({ leavesAtExit }, slot) => !!leavesAtExit && mechanics[slot] > 0);
  const hitWorth = (slot: number, cell: number): number => {
    const state = stateAt(inner, slot, cell);
    return state ? mechanics[slot] + (roster.mechanics[slot].danger?.(state) ?? 0) : 0;
  };
  const zeros = (): Float64Array => new Float64Array(codes.length);
  const [tiles, obstacles, refills, rows, cols] = [zeros(), zeros(), zeros(), zeros(), zeros()];

  for (const { cells } of flow.lanes) {
    let itemAbove = false;
    let lastObstacle = 0;
    for (const cell of cells) {
      const code = codes[cell];
      const occupant = occupantOf(code);
      itemAbove ||= (code & OCCUPANT) !== 0 && isItem[occupant];
      if (layers[cell])
        tiles[cell] = mechanics[TILE] + (treasure && buriedAt(layout, layers, cell) >= 0 ? treasure : 0);
      let need =
        tiles[cell] + ((code & KIND) === OBJECT && roster.mechanics[occupant].hit ? hitWorth(occupant, cell) : 0);
      for (const slot of marks) need += hitWorth(slot, cell);
      if (code !== EMPTY && !(code & LOOSE)) {
        need += hitWorth(outermostOf(code), cell);
        if (itemAbove) need += ITEM_HELD_UP;
        obstacles[cell] = IN_THE_WAY + need;
        lastObstacle = cell;
      } else if (code === EMPTY && lastObstacle) {
        // Nothing matches here until the obstacle upstream is gone.
        obstacles[lastObstacle] += (1 + need) / 2;
      } else if (itemAbove) need += LAYER_WANTED / 2;
      refills[cell] = (REFILL_WORTH * need) / LAYER_WANTED;
      rows[layout.places[cell].row] += need;
      cols[layout.places[cell].col] += need;
    }
  }
  spread(refills, layout.stride);
  for (const { cells } of flow.lanes) {
    // A match moves all that is upstream of it, so low ones start more cascades.
    for (let along = 0; along < cells.length; along++) refills[cells[along]] += along * LOW_DOWN;
  }

  const perPiece = !goals.length || wanted('score') ? 2 : 0.2;
  return {
    goals: goals.map((goal) => (goal.left ? progressWorth(roster, goal) : 0)),
    mechanics,
    marks,
    point: perPiece / (level.scoring.piece || 10),
    tiles,
    obstacles,
    refills,
    rows,
    cols,
    exitDistances: isItem.includes(true) ? exitDistances(layout, flow) : undefined,
    timeLeft: movesLeft === null ? 1 : Math.min(1, (movesLeft - 1) / 4),
  };
}
