import { signal } from '@preact/signals';
import { cells, type Event, type Place, type Site, type State } from '@puzzle/merge-core';
import { Captions, CellGrid, Decals, type Kit, Particles } from '@puzzle/three-kit';
import { formatNumber } from '@puzzle/three-kit/ui';
import { BoxGeometry, Mesh, MeshBasicMaterial, MeshLambertMaterial, type Vector3 } from 'three';
import { buildingModels, modelOf } from '../models/buildings';
import { SLAB_DEPTH, slab } from '../models/slab';
import type { SoundName } from '../sound';
import { tierOf } from '../tiers';
import { BoardPicture, type Ghost } from './board-picture';
import { Desert } from './desert';
import { Pictures } from './pictures';
import { buildingMaterial, Skyline } from './skyline';
import { Town } from './town';
import { Tray } from './tray';
import { boardBounds, sunlight } from './viewpoint';

const CONFETTI = [0xff5d5d, 0xffd22e, 0x1fc7b6, 0x4a9dff, 0xffffff];
const GRAVITY = { x: 0, y: -9, z: 0 };

/** The picture and sound of the city. It plays events and decides nothing. */
export class CityView {
  readonly grid: CellGrid;
  readonly tray: Tray;
  readonly pictures: Pictures;
  readonly captions = new Captions();
  /** What the HUD shows, which follows the events. */
  readonly shown = signal({ score: 0, jokers: 0, highestTier: 0 });
  /** The tier that is being celebrated. */
  readonly unveiled = signal<number | undefined>(undefined);
  private readonly town: Town;
  private readonly board: BoardPicture;
  private readonly confetti: Particles;
  private readonly dust: Particles;

  constructor(
    private readonly kit: Kit<SoundName>,
    state: State,
  ) {
    const { stage } = kit;
    const { size } = state.settings;
    this.grid = new CellGrid({ rows: size, cols: size, plane: 'floor' });
    const [models, material] = [buildingModels(), buildingMaterial()];
    const skyline = new Skyline(models, material);
    const matte = new MeshLambertMaterial({ vertexColors: true });
    const base = new Mesh(
      modelOf((model) => slab(model, this.grid)),
      matte,
    );
    const desert = new Desert(base.geometry, matte);
    const groundShadows = new Decals(0.01 - SLAB_DEPTH);
    this.town = new Town(stage.motion);
    this.board = new BoardPicture(this.grid, this.town);
    this.tray = new Tray(stage);
    this.pictures = new Pictures(stage, this.grid, new Skyline(models, material), base.clone());
    this.confetti = new Particles(stage, new BoxGeometry(1, 0.2, 0.7), new MeshBasicMaterial(), 320);
    this.dust = new Particles(stage, new BoxGeometry(), new MeshBasicMaterial(), 48);
    stage.scene.add(...sunlight(), desert, groundShadows, base, skyline, this.board, this.tray.panel);
    stage.frame(boardBounds(this.grid, 2.9));
    stage.onFrame((elapsed) => {
      skyline.begin();
      groundShadows.begin();
      desert.draw(stage.time, groundShadows);
      this.tray.draw(skyline, stage.time);
      return this.board.draw(skyline, elapsed, stage.time);
    });
    this.show(state);
  }

  /** Replaces the board, dropping whatever was still playing. */
  show(state: State): void {
    this.kit.stage.motion.clear();
    this.confetti.clear();
    this.captions.clear();
    this.unveiled.value = undefined;
    this.town.reset(cells(state));
    this.showTotals(state);
    this.aim(undefined);
  }

  aim(ghost: Ghost | undefined): void {
    this.board.ghost = ghost;
    this.kit.stage.invalidate();
  }

  /** Says what a tapped building is. */
  describe(site: Site): void {
    const actor = this.town.actors.get(site.id);
    if (actor) this.town.wobble(actor, 0.15);
    this.kit.sound.play('knock');
    this.captions.float(
      `${tierOf(site.tier).name}: ${formatNumber(site.population)}`,
      this.above({ row: 2, col: 2 }, 0).lerp(this.above(site, 1.2), 0.6),
    );
  }

  async play(events: readonly Event[]): Promise<void> {
    const { sound, stage } = this.kit;
    // The queue moves up as its head leaves it, not after the merges.
    for (const event of events) if (event.type === 'dealt') this.tray.advance(event.queue);
    let built: Site | undefined;
    let unveiled: Site | undefined;
    let gain = 0;
    for (const event of events) {
      if (event.type === 'placed' || event.type === 'merged') {
        built = event;
        gain += event.gain;
        await (event.type === 'placed' ? this.land(event) : this.merge(event));
        this.count({ score: event.score, highestTier: Math.max(this.shown.peek().highestTier, event.tier) });
      } else if (event.type === 'earned') {
        this.count({ jokers: event.jokers });
        if (event.reason === 'chain') sound.play('star', event.tier % 3);
        else if (event.tier > 1) unveiled = built;
      } else if (event.type === 'bought') {
        this.count({ jokers: event.jokers });
        sound.play('buy');
        this.confetti.emit({ at: this.tray.head, count: 24, colors: CONFETTI, size: 0.12, speed: 4, drag: 3 });
        await this.tray.replaceHead(event.tier);
      } else if (event.type === 'dealt' && built) {
        this.captions.float(`+${formatNumber(gain)}`, this.above(built, tierOf(built.tier).height + 0.5));
        if (unveiled === built) await this.unveil(built);
      } else if (event.type === 'ended') {
        await stage.motion.wait(300);
        sound.play('over');
        await (stage.reducedMotion.peek() ? stage.motion.wait(400) : this.town.wave());
      }
    }
  }

  /** Takes a turn back, to `state`. */
  rewind(events: readonly Event[], state: State): Promise<void> {
    this.kit.sound.play('undo');
    this.showTotals(state);
    return this.town.rewind(events);
  }

  private showTotals({ score, jokers, highestTier, queue }: State): void {
    this.shown.value = { score, jokers, highestTier };
    this.tray.show(queue);
  }

  private count(totals: Partial<Pick<State, 'score' | 'jokers' | 'highestTier'>>): void {
    this.shown.value = { ...this.shown.peek(), ...totals };
  }

  private above(place: Place, height: number): Vector3 {
    return this.grid.toWorld(place).setY(height);
  }

  private async land(site: Site): Promise<void> {
    await this.town.drop(site);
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

  private async merge(event: Extract<Event, { type: 'merged' }>): Promise<void> {
    const { sound, stage } = this.kit;
    const { link, tier } = event;
    if (link > 1) {
      await stage.motion.wait(260);
      sound.play('whoosh');
      this.captions.announce(`Chain ×${link}!`);
    }
    await this.town.merge(event);
    sound.play('merge', tier - 2);
    this.celebrate(event, 22 + 12 * link, 1.4);
  }

  private async unveil(site: Site): Promise<void> {
    const { sound, stage } = this.kit;
    await stage.motion.wait(300);
    this.captions.clear();
    this.unveiled.value = site.tier;
    sound.play('unveil', site.tier);
    this.celebrate(site, 60 + 20 * site.tier, 4);
    await (stage.reducedMotion.peek() ? stage.motion.wait(300) : this.town.parade(site.id));
    stage.motion.tween(1400, (share) => share === 1 && Object.assign(this.unveiled, { value: undefined }), {
      key: this.unveiled,
    });
  }

  private celebrate(site: Site, count: number, reach: number): void {
    const colors = [...tierOf(site.tier).colors, ...CONFETTI];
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
      this.board.ripple = { row: site.row, col: site.col, share, reach };
    };
    if (!this.kit.stage.reducedMotion.peek())
      this.kit.stage.motion.tween(300 + 100 * reach, spread, { key: this.board });
  }
}
