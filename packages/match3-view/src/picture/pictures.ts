import { signal } from '@preact/signals';
import { COLORS } from '@puzzle/match3-core';
import { Portraits, type Stage } from '@puzzle/three-kit';
import type { BoardState } from '../board/board-state';
import { goalThing, type Kind, rewardThing, type Thing, thingsOn } from '../board/things';
import { viewOf } from '../mechanics/mechanic-view';
import type { Color, GoalProgress } from '../rules-types';
import type { Theme } from '../theme';
import { BoardPen } from './board-pen';
import { drawThing, gemOf } from './draw-thing';
import { ModelBatches } from './model-batches';
import { beside } from './pen';

const FROM_THE_FRONT = { x: 0.06, y: 0.16, z: 1 };
const MIDDLE = { row: 0, col: 0 };
const ICON_SIZE = [128, 128] as const;

const svg = (body: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" width="96" height="96" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`)}`;

/** What has no model. */
const DRAWINGS: Record<string, string | undefined> = {
  teleporter: svg(
    '<g fill="#0a0420" stroke="#35e0ff" stroke-width="3"><ellipse cx="13" cy="40" rx="10" ry="4"/><ellipse cx="35" cy="8" rx="10" ry="4"/><path d="M13 20v13m-5-5 5 5 5-5M35 15v13m-5-5 5 5 5-5" fill="none"/></g>',
  ),
  gravity: svg(
    '<path d="M24 6v36m-6-6 6 6 6-6M18 12l6-6 6 6M6 24h36m-6-6 6 6-6 6M12 18l-6 6 6 6" fill="none" stroke="#5cc4ff" stroke-width="4"/>',
  ),
  score: svg(
    '<g fill="#ffcf26" stroke="#a8650a" stroke-width="2"><path d="M13 10H5q0 14 11 15m19-15h8q0 14-11 15" fill="none" stroke="#e8a410" stroke-width="4"/><path d="M21 29h6v7h7v7H14v-7h7zM12 5h24v12q0 14-12 14T12 17z"/></g><path d="M18 10v8" stroke="#fff" stroke-width="3"/>',
  ),
};

/** The one that occurs most often, or of several the first to get there. */
function commonest(things: readonly Thing[]): Thing | undefined {
  const keys = things.map((thing) => JSON.stringify(thing));
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  return things[counts.indexOf(Math.max(...counts))];
}

/** Pictures of the game's own models for the HUD and menus, each drawn when first wanted. */
export class Pictures {
  private readonly portraits: Portraits;
  private readonly models: ModelBatches;
  private readonly pen: BoardPen;
  /** A goal keeps its last picture while the next is drawn. */
  private readonly lastOfGoal = new Map<string, string>();
  private readonly onBoard = signal<readonly Thing[]>([]);

  constructor(
    stage: Stage,
    private readonly theme: Theme,
    readonly boardState: BoardState,
  ) {
    this.models = new ModelBatches(theme, 'low');
    this.pen = new BoardPen(this.models);
    this.portraits = new Portraits(stage);
    // Drawn with the first frame, so that the gems' plain shader is ready before play.
    this.of('match');
  }

  /** Call it when the board is at rest, so that goals look as their things now do. */
  refresh(): void {
    this.onBoard.value = this.boardState.cells.flat().flatMap(thingsOn);
  }

  /** A lesson's subject, or a gem. */
  of(subject: Kind | Color): string {
    if (COLORS.includes(subject as Color)) return this.ofThing({ kind: 'gem', color: subject as Color });
    if (subject !== 'match') return this.ofThing({ kind: subject });
    return this.once(subject, () => {
      for (const x of [-0.62, 0, 0.62])
        this.pen.piece(gemOf('a'), beside(MIDDLE, x, x * 0.8), { size: 0.9, z: -x / 4 });
    });
  }

  ofThing(thing: Thing, standIn?: string): string {
    return (
      DRAWINGS[thing.kind] ??
      this.once(JSON.stringify(thing), () => drawThing(this.pen, this.theme, thing, MIDDLE), ICON_SIZE, standIn)
    );
  }

  /** Two things that overlap, such as a pair of specials. */
  ofPair(first: Thing, second: Thing): string {
    return this.once(JSON.stringify([first, second]), () => {
      drawThing(this.pen, this.theme, first, beside(MIDDLE, -0.36, 0.3), 1, -0.5);
      drawThing(this.pen, this.theme, second, beside(MIDDLE, 0.36, -0.3), 1, 0.5);
    });
  }

  /** What a goal counts, in the form that is commonest on the board. */
  ofGoal(goal: GoalProgress): string {
    const { isTapped, config } = this.boardState;
    const thing = goalThing(goal, isTapped);
    const { kind } = thing;
    const view = viewOf(this.theme, kind);
    if (view?.drawGoal) return this.once(`goal ${kind}`, () => view.drawGoal?.(this.pen, MIDDLE, 1, 0));
    if (kind === 'made' || kind === 'fired') {
      const { four = 'line', corner = 'bomb' } = config.specials ?? {};
      return this.ofPair(rewardThing(four, isTapped), rewardThing(corner === four ? 'clearer' : corner, isTapped));
    }
    const inStates = this.onBoard.value.filter((each) => each.kind === kind && each.state);
    const name = JSON.stringify(thing);
    const url = this.ofThing(commonest(inStates) ?? thing, this.lastOfGoal.get(name));
    this.lastOfGoal.set(name, url);
    return url;
  }

  /** The menu's picture: the colour clearer in a fan of gems. */
  get cover(): string {
    const arrange = (): void => {
      const count = this.theme.gems.length;
      for (let index = 0; index < count; index++) {
        const angle = Math.PI * (1.08 - (1.16 * index) / (count - 1));
        const [up, turn] = [1.1 * Math.sin(angle), (angle - Math.PI / 2) * 0.35];
        const at = beside(MIDDLE, 1.45 * Math.cos(angle), up);
        this.pen.piece(gemOf(COLORS[index]), at, { size: 1.05, z: -up * 0.3, turn: [0, -turn, turn] });
      }
      this.pen.model('clearer', beside(MIDDLE, 0, -0.1), { size: 1.6 });
    };
    return this.once('cover', arrange, [720, 440]);
  }

  private once(
    name: string,
    arrange: () => void,
    size: readonly [number, number] = ICON_SIZE,
    standIn?: string,
  ): string {
    return this.portraits.of(
      name,
      size,
      () => {
        this.models.begin();
        arrange();
        return { model: this.models, from: FROM_THE_FRONT };
      },
      standIn,
    );
  }
}
