import { COLORS } from '@puzzle/match3-core';
import { Portraits, type Stage } from '@puzzle/three-kit';
import { Object3D } from 'three';
import type { Color, Special } from '../rules-types';
import type { PropName, Subject, Theme } from '../theme';
import { ModelBatches } from './model-batches';

const FROM_THE_FRONT = { x: 0.06, y: 0.16, z: 1 };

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

/** Pictures of the game's own models for the HUD and menus, each drawn when first wanted. */
export class Pictures {
  private readonly portraits: Portraits;
  private readonly pose = new Object3D();
  private readonly models: ModelBatches;

  constructor(
    stage: Stage,
    private readonly theme: Theme,
  ) {
    this.models = new ModelBatches(theme, 'low');
    this.portraits = new Portraits(stage);
    // Drawn with the first frame, so that the gems' plain shader is ready before play.
    this.of('match');
  }

  of(subject: Subject | Color | 'score'): string {
    return (
      DRAWINGS[subject] ??
      this.once(subject, 128, 128, () => {
        const color = COLORS.indexOf(subject as Color);
        if (color >= 0) this.gem(color);
        else if (subject === 'match') for (const x of [-0.62, 0, 0.62]) this.gem(0, x, x * 0.8, 0.9);
        else if (subject === 'row' || subject === 'cross' || subject === 'bomb') this.special(subject);
        else this.prop(subject === 'block' ? 'block1' : (subject as PropName));
      })
    );
  }

  /** The menu's picture: the colour clearer in a fan of gems. */
  get cover(): string {
    return this.once('cover', 720, 440, () => {
      const count = this.theme.gems.length;
      for (let index = 0; index < count; index++) {
        const angle = Math.PI * (1.08 - (1.16 * index) / (count - 1));
        this.gem(index, 1.45 * Math.cos(angle), 1.1 * Math.sin(angle), 1.05, (angle - Math.PI / 2) * 0.35);
      }
      this.place(0, -0.1, 1.6);
      this.models.putProp('clearer', this.pose);
    });
  }

  private place(x = 0, y = 0, size = 1, turn = 0): void {
    this.pose.position.set(x, y, -y * 0.3);
    this.pose.rotation.set(0, -turn, turn);
    this.pose.scale.setScalar(size);
  }

  private gem(color: number, ...placing: number[]): void {
    this.place(...placing);
    this.models.putPiece({ id: 0, type: 'gem', color: COLORS[color], special: null }, this.pose);
  }

  private special(special: Special): void {
    this.gem(special === 'row' ? 1 : 0);
    this.models.putSpecial(special, this.pose, 1, 0);
  }

  private prop(name: PropName): void {
    if (name === 'chain') this.gem(0);
    this.place();
    this.models.putProp(name, this.pose, name === 'tile' ? this.theme.tileColors?.[0] : undefined);
  }

  private once(name: string, width: number, height: number, arrange: () => void): string {
    return this.portraits.of(name, [width, height], () => {
      this.models.begin();
      arrange();
      return { model: this.models, from: FROM_THE_FRONT };
    });
  }
}
