import { type CellGrid, type PortraitOptions, portrait, type Stage } from '@puzzle/three-kit';
import { Group, type Mesh } from 'three';
import { type Plan, type Theme, tierOf } from '../theme';
import { boardBounds, TO_CAMERA } from './camera';
import type { ModelBatches } from './model-batches';

/** Pictures of buildings and cities for the HUD and dialogs, as data URLs. */
export class Pictures {
  private readonly drawn = new Map<string, string>();

  /** `models` and `base` are its own, and in no scene. */
  constructor(
    private readonly stage: Stage,
    private readonly theme: Theme,
    private readonly grid: CellGrid,
    private readonly models: ModelBatches,
    private readonly base: Mesh,
  ) {}

  building(tier: number): string {
    return this.once(`${tier}`, () => {
      this.models.put(tier);
      return this.take(new Group(), { width: 150, from: { x: 1, y: 1.15, z: 1 } });
    });
  }

  /** Only the latest is kept. */
  city(plan: Plan): string {
    const key = `city ${plan}`;
    for (const old of this.drawn.keys()) if (old.startsWith('city') && old !== key) this.drawn.delete(old);
    return this.once(key, () => {
      const frame = boardBounds(this.grid, this.theme.base, 0);
      for (const [row, line] of plan.entries()) {
        for (const [col, tier] of line.entries()) {
          if (!tier) continue;
          const foot = this.grid.toWorld({ row, col }, this.models.pose(tier).position);
          frame.push(foot.clone().setY(tierOf(this.theme, tier).height + 0.4));
          this.models.put(tier);
        }
      }
      return this.take(new Group().add(this.base), { width: 640, height: 590, from: TO_CAMERA, frame });
    });
  }

  private take(subject: Group, options: PortraitOptions): string {
    const picture = portrait(this.stage, subject.add(this.models), options);
    this.models.begin();
    return picture;
  }

  private once(key: string, draw: () => string): string {
    if (!this.drawn.has(key)) this.drawn.set(key, draw());
    return this.drawn.get(key) as string;
  }
}
