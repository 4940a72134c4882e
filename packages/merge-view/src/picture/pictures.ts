import { type CellGrid, Portraits, type Stage } from '@puzzle/three-kit';
import { Group, type Mesh } from 'three';
import { type Plan, type Theme, tierOf } from '../theme';
import { boardBounds, TO_CAMERA } from './camera';
import type { ModelBatches } from './model-batches';

/** Pictures of buildings and cities for the HUD and dialogs, as data URLs. */
export class Pictures {
  private readonly portraits: Portraits;
  private lastCity = '';

  /** `models` and `base` are its own, and in no scene. */
  constructor(
    stage: Stage,
    private readonly theme: Theme,
    private readonly grid: CellGrid,
    private readonly models: ModelBatches,
    private readonly base: Mesh,
  ) {
    this.portraits = new Portraits(stage);
  }

  building(tier: number): string {
    return this.portraits.of(`${tier}`, [150, 150], () => {
      this.models.begin();
      this.models.put(tier);
      return { model: this.models, from: { x: 1, y: 1.15, z: 1 } };
    });
  }

  /** Only the latest is kept. */
  city(plan: Plan): string {
    const name = `city ${plan}`;
    if (name !== this.lastCity) this.portraits.forget(this.lastCity);
    this.lastCity = name;
    return this.portraits.of(name, [640, 590], () => {
      const frame = boardBounds(this.grid, this.theme.base, 0);
      this.models.begin();
      for (const [row, line] of plan.entries()) {
        for (const [col, tier] of line.entries()) {
          if (!tier || typeof tier !== 'number') continue;
          const foot = this.grid.toWorld({ row, col }, this.models.pose(tier).position);
          frame.push(foot.clone().setY(tierOf(this.theme, tier).height + 0.4));
          this.models.put(tier);
        }
      }
      return { model: new Group().add(this.base, this.models), from: TO_CAMERA, frame };
    });
  }
}
