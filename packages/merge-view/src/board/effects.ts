import { t } from '@lingui/core/macro';
import { type Signal, signal } from '@preact/signals';
import type { OpenSite, OpenState, Place } from '@puzzle/merge-core';
import { Captions, Particles } from '@puzzle/three-kit';
import { formatNumber } from '@puzzle/three-kit/ui';
import { BoxGeometry, MeshBasicMaterial, Vector3 } from 'three';
import type { BoardPicture } from '../picture/board-picture';
import { pieceName } from '../play/speech';
import { lookOf, type MergeKit, pieceOf, type Standing, type Theme, type Thing, thingOn } from '../theme';
import type { BoardState } from './board-state';
import { growthOf, type Totals } from './totals';

const CONFETTI = [0xff5d5d, 0xffd22e, 0x1fc7b6, 0x4a9dff, 0xffffff];
const DUST = [0xffffff, 0xf0cf9c];
const FIREWORKS = 5;

const upward = (y: number): Vector3 => new Vector3(0, y, 0);

/** The confetti, words, sound and vibration that go with each event. */
export class Effects {
  readonly captions: Captions = new Captions();
  /** The tier that is being celebrated. */
  readonly unveiled: Signal<number | undefined> = signal(undefined);
  private readonly confetti: Particles;
  private readonly chips: Particles;

  constructor(
    private readonly kit: MergeKit,
    private readonly theme: Theme,
    private readonly boardState: BoardState,
    private readonly picture: BoardPicture,
  ) {
    const material = new MeshBasicMaterial();
    this.confetti = new Particles(kit.stage, new BoxGeometry(1, 0.2, 0.7), material, 320);
    this.chips = new Particles(kit.stage, new BoxGeometry(), material, 200);
  }

  reset(): void {
    this.confetti.clear();
    this.chips.clear();
    this.captions.clear();
    this.unveiled.value = undefined;
  }

  /** Says what a tapped piece is. */
  identify(standing: Standing): void {
    const building = pieceName(this.theme, thingOn(standing));
    const population = standing.type === 'building' && formatNumber(standing.population);
    this.boardState.wobble(standing.id, 0.15);
    this.kit.sound.play(standing.type === 'wanderer' ? 'call' : 'knock');
    this.captions.clear();
    this.captions.float(population ? t`${building}: ${population}` : building, this.towardMiddle(standing, 0.7, 0.6));
  }

  /** Says how to reach the empty cell that a tapped piece hides. */
  offerHiddenCell(place: Place): void {
    this.captions.float(t`Tap again to build behind`, this.towardMiddle(place, -0.55, 0.25));
  }

  buy(): void {
    this.kit.sound.play('buy');
    this.confetti.emit({ at: this.picture.tray.head, count: 24, colors: CONFETTI, size: 0.12, speed: 4, drag: 3 });
  }

  store(isSwap: boolean): void {
    this.kit.sound.play('store', Number(isSwap));
  }

  earn(tier: number): void {
    this.kit.sound.play('star', tier % 3);
  }

  meetGoal(): void {
    this.kit.sound.play('goal');
  }

  showGain(place: Place, gain: number): void {
    this.captions.float(`${gain < 0 ? '-' : '+'}${formatNumber(Math.abs(gain))}`, this.above(place, 1.6));
  }

  land(place: Place): void {
    this.kit.sound.play('place');
    this.raiseDust(place, 14);
  }

  raiseDust(place: Place, count: number): void {
    const speed = 2 + count / 6;
    this.chips.emit({ at: this.above(place, 0.08), count, colors: DUST, size: 0.12, speed, drag: 6, life: 0.45 });
  }

  chain(link: number): void {
    this.kit.sound.play('whoosh');
    this.captions.announce(t`Chain ×${link}!`);
  }

  merge(site: OpenSite, link: number): void {
    this.kit.sound.play('merge', site.tier - 2);
    this.celebrate(site, 22 + 12 * link, 1.4);
  }

  /** A wildcard's smoke curls up. */
  wish(place: Place): void {
    const { colors } = lookOf(this.theme, 'wildcard');
    this.kit.sound.play('wish');
    this.chips.emit({
      at: this.above(place, 0.4),
      count: 30,
      colors,
      size: 0.13,
      speed: 2,
      gravity: upward(7),
      drag: 3,
      life: 0.9,
    });
  }

  /** A puff in the colours of `thing`, as one piece turns into another. */
  transform(place: Place, thing: Thing): void {
    const colors = [...lookOf(this.theme, thing).colors, 0xffffff];
    this.confetti.emit({
      at: this.above(place, 0.5),
      count: 26,
      colors,
      size: 0.16,
      speed: 4.5,
      gravity: upward(-3),
      drag: 4,
      life: 0.8,
    });
    this.spread(place, 1.1);
  }

  crumble(place: Place): void {
    this.kit.sound.play('crumble');
    const colors = [0x6b6470, 0x9a939c];
    this.chips.emit({
      at: this.above(place, 0.4),
      count: 16,
      colors,
      size: 0.2,
      speed: 1.6,
      gravity: upward(4),
      drag: 3,
      life: 0.9,
    });
  }

  swing(): void {
    this.kit.sound.play('swing');
  }

  strike(place: Place, isHit: boolean): void {
    this.raiseDust(place, 20);
    this.kit.sound.play(isHit ? 'smash' : 'knock');
    if (!isHit) return;
    this.kit.vibrate(120);
    this.spread(place, 1.8);
  }

  /** The bits of a piece fly. `sweeps` is for the sound of rubble that a merge clears. */
  demolish(place: Place, thing: Thing, sweeps: boolean): void {
    const { colors, height } = lookOf(this.theme, thing);
    if (sweeps) this.kit.sound.play('sweep');
    const at = this.above(place, height / 2);
    this.chips.emit({
      at,
      count: 16 + 10 * height,
      colors,
      size: 0.16,
      speed: 3,
      push: upward(4),
      gravity: upward(-15),
      life: 0.75,
    });
  }

  arrive(place: Place): void {
    this.kit.sound.play('call');
    this.raiseDust(place, 10);
  }

  step(wanderers: number): void {
    this.kit.sound.play('hop', wanderers);
  }

  trap(): void {
    this.kit.sound.play('trap');
  }

  /** The pieces have come to rest. */
  settle(totals: Totals): void {
    this.picture.grow(growthOf(totals));
  }

  async unveil(site: OpenSite): Promise<void> {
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

  async finish({ status, goals }: OpenState): Promise<void> {
    const { sound, stage } = this.kit;
    const isWon = status === 'won';
    await stage.motion.wait(300);
    sound.play(isWon ? 'win' : 'over');
    if (stage.reducedMotion.peek()) return stage.motion.wait(400);
    // An endless city that fills its board is finished, not failed.
    await Promise.all([this.boardState.wave(isWon || !goals.length), isWon && this.setOffFireworks()]);
  }

  private async setOffFireworks(): Promise<void> {
    const { sound, stage } = this.kit;
    for (let index = 0; index < FIREWORKS; index++) {
      const [x, z] = this.picture.layout.viewpoint.onGround(2.2 * Math.sin(index * 2.4 - 1), (index % 3) - 1.5);
      const colors = [CONFETTI[index], CONFETTI[index], 0xfff2a8];
      sound.play('firework', index);
      this.confetti.emit({
        at: { x, y: 3, z },
        count: 64,
        colors,
        size: 0.22,
        speed: 9,
        gravity: upward(-3),
        drag: 3.4,
        life: 1.2,
      });
      await stage.motion.wait(340);
    }
  }

  private above(place: Place, height: number): Vector3 {
    return this.picture.grid.toWorld(place).setY(height);
  }

  /** Long words over a cell at the edge would leave the screen. */
  private towardMiddle(place: Place, height: number, sideways: number): Vector3 {
    const { viewpoint } = this.picture.layout;
    const point = this.above(place, height);
    const [x, z] = viewpoint.onGround(
      sideways * viewpoint.across(point.x, point.z),
      0.6 * viewpoint.down(point.x, point.z),
    );
    return point.set(x, height, z);
  }

  private celebrate(site: OpenSite, count: number, reach: number): void {
    this.confetti.emit({
      at: this.above(site, 0.6),
      push: upward(5 + reach),
      gravity: upward(-9),
      count,
      colors: [...lookOf(this.theme, pieceOf(site)).colors, ...CONFETTI],
      size: 0.14,
      speed: 2.5 + 1.3 * reach,
      drag: 1.8,
      life: 0.9 + reach / 4,
    });
    this.spread(site, reach);
  }

  private spread({ row, col }: Place, reach: number): void {
    const { tiles } = this.picture;
    const { motion, reducedMotion } = this.kit.stage;
    const widen = (share: number): void => {
      tiles.ripple = { row, col, share, reach };
    };
    if (!reducedMotion.peek()) motion.tween(300 + 100 * reach, widen, { key: tiles });
  }
}
