import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { Event, Place, Site } from '@puzzle/merge-core';
import { Captions, Particles } from '@puzzle/three-kit';
import { formatNumber } from '@puzzle/three-kit/ui';
import { BoxGeometry, MeshBasicMaterial, type Vector3 } from 'three';
import type { BoardPicture } from '../picture/board-picture';
import { tierName } from '../play/speech';
import { type MergeKit, type Theme, tierOf } from '../theme';
import type { BoardState } from './board-state';

const CONFETTI = [0xff5d5d, 0xffd22e, 0x1fc7b6, 0x4a9dff, 0xffffff];
const GRAVITY = { x: 0, y: -9, z: 0 };

/** The motion, confetti, words and sound that go with each event. */
export class Effects {
  readonly captions = new Captions();
  /** The tier that is being celebrated. */
  readonly unveiled = signal<number | undefined>(undefined);
  private readonly confetti: Particles;
  private readonly dust: Particles;

  constructor(
    private readonly kit: MergeKit,
    private readonly theme: Theme,
    private readonly boardState: BoardState,
    private readonly picture: BoardPicture,
  ) {
    this.confetti = new Particles(kit.stage, new BoxGeometry(1, 0.2, 0.7), new MeshBasicMaterial(), 320);
    this.dust = new Particles(kit.stage, new BoxGeometry(), new MeshBasicMaterial(), 48);
  }

  reset(): void {
    this.confetti.clear();
    this.captions.clear();
    this.unveiled.value = undefined;
  }

  /** Says what a tapped building is. */
  identify(site: Site): void {
    const drawn = this.boardState.buildings.get(site.id);
    const [building, population] = [tierName(this.theme, site.tier), formatNumber(site.population)];
    if (drawn) this.boardState.wobble(drawn, 0.15);
    this.kit.sound.play('knock');
    this.captions.clear();
    this.captions.float(t`${building}: ${population}`, this.towardMiddle(this.above(site, 1.2)));
  }

  /** Says how to reach the empty cell that a tapped building hides. */
  offerHiddenCell(site: Site): void {
    this.captions.float(t`Tap again to build behind`, this.towardMiddle(this.above(site, -0.9), 0.25));
  }

  buy(tier: number): Promise<void> {
    const { tray } = this.picture;
    this.kit.sound.play('buy');
    this.confetti.emit({ at: tray.head, count: 24, colors: CONFETTI, size: 0.12, speed: 4, drag: 3 });
    return tray.replaceHead(tier);
  }

  showGain(site: Site, gain: number): void {
    this.captions.float(`+${formatNumber(gain)}`, this.above(site, tierOf(this.theme, site.tier).height + 0.5));
  }

  async finish(): Promise<void> {
    const { sound, stage } = this.kit;
    await stage.motion.wait(300);
    sound.play('over');
    await (stage.reducedMotion.peek() ? stage.motion.wait(400) : this.boardState.wave());
  }

  async land(site: Site): Promise<void> {
    await this.boardState.drop(site);
    this.kit.sound.play('place');
    this.dust.emit({
      at: this.above(site, 0.08),
      count: 14,
      colors: [0xffffff, 0xf0cf9c],
      size: 0.13,
      speed: 4.5,
      drag: 6,
      life: 0.45,
    });
  }

  async merge(event: Extract<Event, { type: 'merged' }>): Promise<void> {
    const { sound, stage } = this.kit;
    const { link, tier } = event;
    if (link > 1) {
      await stage.motion.wait(260);
      sound.play('whoosh');
      this.captions.announce(t`Chain ×${link}!`);
    }
    await this.boardState.merge(event);
    sound.play('merge', tier - 2);
    this.celebrate(event, 22 + 12 * link, 1.4);
  }

  async unveil(site: Site): Promise<void> {
    const { sound, stage } = this.kit;
    await stage.motion.wait(300);
    this.captions.clear();
    this.unveiled.value = site.tier;
    sound.play('unveil', site.tier);
    this.celebrate(site, 60 + 20 * site.tier, 4);
    await (stage.reducedMotion.peek() ? stage.motion.wait(300) : this.boardState.parade(site.id));
    stage.motion.tween(1400, (share) => share === 1 && Object.assign(this.unveiled, { value: undefined }), {
      key: this.unveiled,
    });
  }

  private above(place: Place, height: number): Vector3 {
    return this.picture.grid.toWorld(place).setY(height);
  }

  /** Long words over a cell at the edge would leave the screen. */
  private towardMiddle(point: Vector3, sideways = 0.6): Vector3 {
    const [depth, across] = [0.3 * (point.x + point.z), (sideways * (point.x - point.z)) / 2];
    return point.set(depth + across, 0.6 * point.y, depth - across);
  }

  private celebrate(site: Site, count: number, reach: number): void {
    const colors = [...tierOf(this.theme, site.tier).colors, ...CONFETTI];
    const push = { x: 0, y: 5 + reach, z: 0 };
    this.confetti.emit({
      at: this.above(site, 0.6),
      push,
      gravity: GRAVITY,
      count,
      colors,
      size: 0.14,
      speed: 2.5 + 1.3 * reach,
      drag: 1.8,
      life: 0.9 + reach / 4,
    });
    const spread = (share: number): void => {
      this.picture.tiles.ripple = { row: site.row, col: site.col, share, reach };
    };
    if (!this.kit.stage.reducedMotion.peek())
      this.kit.stage.motion.tween(300 + 100 * reach, spread, { key: this.picture.tiles });
  }
}
