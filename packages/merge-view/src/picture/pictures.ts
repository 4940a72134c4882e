import { Batch, type PortraitSubject, Portraits, type Stage } from '@puzzle/three-kit';
import type { BufferGeometry, Material, Vector3Like } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type Landscape, lookOf, type Plan, type Theme, type Thing } from '../theme';
import { Layout } from './layout';
import type { Light } from './light';

/** Pictures of pieces and cities for the HUD and dialogs, as data URLs. */
export class Pictures {
  /** Of the level in play. A picture of a city in that landscape is in its season. */
  chapter = 0;
  private readonly portraits: Portraits;
  private readonly subject: Batch;
  private lastCity = '';

  constructor(
    stage: Stage,
    private readonly theme: Theme,
    material: Material,
    private readonly light: Light,
  ) {
    this.portraits = new Portraits(stage);
    this.subject = new Batch(theme.depot.model, material, 1);
  }

  piece(thing: Thing): string {
    return this.portraits.of(`${thing}`, [150, 150], () =>
      this.inDaylight(lookOf(this.theme, thing).model, { x: 0.8, y: 1, z: 1.1 }),
    );
  }

  /** Only the latest is kept. */
  city(plan: Plan, landscape: Landscape = 'desert'): string {
    const layout = new Layout(plan, { landscape, chapter: this.chapter });
    const name = `${layout.key} ${plan}`;
    if (name !== this.lastCity) this.portraits.forget(this.lastCity);
    this.lastCity = name;
    return this.portraits.of(name, [640, 590], () => {
      const parts = [this.theme.base.model(layout)];
      for (const place of layout.land) {
        const thing = plan[place.row][place.col];
        if (!thing) continue;
        const { x, z } = layout.grid.toWorld(place);
        parts.push(
          lookOf(this.theme, thing as Thing)
            .model.clone()
            .translate(x, 0, z),
        );
      }
      // As one model, since a draw call for each kind of piece would take its frame over the budget.
      const city = mergeGeometries(parts) as BufferGeometry;
      return this.inDaylight(city, layout.viewpoint.toCamera, () => city.dispose());
    });
  }

  private inDaylight(geometry: BufferGeometry, from: Vector3Like, done?: () => void): PortraitSubject {
    const { subject, light } = this;
    const evening = light.evening.value;
    light.evening.value = 0;
    subject.geometry = geometry;
    subject.put();
    const release = (): void => {
      light.evening.value = evening;
      subject.begin();
      done?.();
    };
    return { model: subject, from, release };
  }
}
