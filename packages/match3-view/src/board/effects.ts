import { plural, t } from '@lingui/core/macro';
import { Captions, samePlace, translate } from '@puzzle/three-kit';
import { formatNumber } from '@puzzle/three-kit/ui';
import { type Cues, type MechanicView, viewOf } from '../mechanics/mechanic-view';
import type { BoardPicture } from '../picture/board-picture';
import type { Lessons } from '../play/lessons';
import { directionName } from '../play/speech';
import type { Event, EventOf, Piece, Place } from '../rules-types';
import { PAIRS, type SoundName } from '../sound/names';
import type { Match3Kit, Theme } from '../theme';
import type { EventObserver } from './event-player';
import { between } from './routes';
import type { Totals } from './totals';

const WHITE = 0xffffff;
const GOLD = 0xffd34d;
const SKY = 0x70d8ff;
/** The same sound twice within this is heard as one, only louder. */
const ECHO_MS = 70;

const middleOf = (cells: readonly Place[]): Place => ({
  row: cells.reduce((sum, { row }) => sum + row, 0) / cells.length,
  col: cells.reduce((sum, { col }) => sum + col, 0) / cells.length,
});

const falling = (direction: string): string => t`Falling ${direction}!`;
const moreMoves = (moves: number): string => plural(moves, { one: '+# move!', other: '+# moves!' });

/** The flashes, debris, words, sound and vibration that go with each event. */
export class Effects implements EventObserver {
  readonly captions = new Captions();
  private readonly lastHeard = new Map<SoundName, number>();
  readonly mechanics: readonly MechanicView[];
  private readonly cues: Cues;
  /** Those of the action that is being played. */
  private events: readonly Event[] = [];
  private teleported = false;
  private celebrating = false;

  constructor(
    private readonly kit: Match3Kit,
    private readonly theme: Theme,
    private readonly picture: BoardPicture,
    private readonly totals: Totals,
    private readonly lessons: Lessons,
  ) {
    this.mechanics = theme.mechanics ?? [];
    this.cues = {
      sound: (name, amount) => this.sound(name, amount),
      burst: (at, color, strength) => picture.burst(at, color, strength),
      ring: (at, radius, color) => picture.flashes.ring(at, radius, color),
      shake: (cells) => picture.shake(cells),
      play: (ms, draw) => picture.moments.play(ms, draw),
      pulse: (key, ms) => picture.moments.play(ms, undefined, key),
      colorOf: (name) => picture.pen.colorOf(name),
    };
  }

  reset(): void {
    this.celebrating = false;
    this.captions.clear();
  }

  begin(events: readonly Event[]): void {
    this.events = events;
  }

  pop(piece: Piece, at: Place): void {
    const color = this.picture.colorOf(piece);
    this.picture.burst(at, color, 1);
    this.picture.flashes.spark(at, color);
  }

  strike(at: Place): void {
    this.picture.burst(at, GOLD, 2.5);
    this.picture.flashes.crack('block', at, WHITE);
    for (const radius of [0.9, 1.7]) this.picture.flashes.ring(at, radius, GOLD);
    this.picture.shake(0.16);
    this.sound('use-hammer');
  }

  rest(): void {
    this.picture.pictures.refresh();
  }

  land(): void {
    this.sound(this.teleported ? 'teleport' : 'land');
  }

  refuse(): void {
    this.sound('refuse');
  }

  see(event: Event): void {
    const { picture, captions, events } = this;
    const { flashes } = picture;
    this.totals.note(event);
    // What a booster does has the booster's own sound, and needs no excuse.
    const boosted = event === events[1] && events[0].type === 'boosted';
    for (const view of this.mechanics) view.react(event, this.cues, events);
    switch (event.type) {
      case 'boosted':
        this.boost(event);
        break;
      case 'swapped':
        if (boosted) flashes.whirl(between(event.from, event.to, 0.5), 2.6, SKY, 520);
        else this.sound('swap');
        break;
      case 'fired':
        this.fire(event);
        break;
      case 'cleared':
        this.clear(event);
        break;
      case 'damaged':
        this.damage(event);
        break;
      case 'created':
        flashes.ring(event.at, 1.1, picture.colorOf(event.piece));
        this.sound('created');
        this.lessons.meet(event.piece);
        break;
      case 'converted':
        if (event.cause === 'spare-moves' && !this.celebrating) captions.announce(t`Bonus moves!`);
        this.celebrating ||= event.cause === 'spare-moves';
        this.sound('spare', event.pieces.length);
        break;
      case 'fell':
        this.teleported = event.falls.some(({ path }) => path.some(({ teleported }) => teleported));
        for (const { spawned } of event.falls) if (spawned) this.lessons.meet(spawned);
        break;
      case 'unearthed':
        picture.raiseTreasure(event.cells);
        this.prize('treasure', middleOf(event.cells), 0);
        break;
      case 'delivered':
        this.prize('item', event.at, event.points);
        break;
      case 'spread':
        picture.sprout(event.to);
        this.sound('spread');
        break;
      case 'turned':
        captions.announce(falling(directionName(event.gravity)));
        picture.shake(0.1);
        this.sound('turn');
        break;
      case 'shuffled':
        if (boosted) break;
        captions.announce(t`No moves. Shuffling!`);
        this.sound('shuffle');
        break;
      case 'progressed':
        if (event.left === 0) this.sound('goal');
        break;
      case 'extended':
      case 'moves-added':
        captions.announce(moreMoves(event.moves));
        if (!boosted) this.sound('extend');
        break;
      case 'scored':
        this.float(event.points, this.middle);
        break;
      case 'ended':
        if (event.status === 'won') picture.celebrate();
        this.sound(event.status === 'won' ? 'win' : 'lose');
        break;
    }
  }

  private get middle(): Place {
    const { rows, cols } = this.picture.grid.value;
    return { row: (rows - 1) / 2, col: (cols - 1) / 2 };
  }

  /** The hammer and the swap show on their cells, a moment later. */
  private boost({ use }: EventOf<'boosted'>): void {
    const { flashes, grid } = this.picture;
    if (use !== 'hammer') this.sound(`use-${use}`);
    if (use === 'shuffle') flashes.whirl(this.middle, grid.value.cols * 1.2, SKY, 950);
    if (use === 'moves') flashes.sweep(GOLD);
  }

  /** A plug-in shows its own damage. */
  private damage({ obstacle, at, left }: EventOf<'damaged'>): void {
    const { picture, theme } = this;
    if (viewOf(theme, obstacle)) return;
    const prop = obstacle === 'block' ? 'block1' : obstacle;
    const color = (obstacle === 'tile' && theme.tileColors?.[left]) || picture.pen.colorOf(prop);
    picture.burst(at, color, obstacle === 'tile' ? 0.6 : 1.4);
    picture.flashes.crack(obstacle, at, color);
    this.sound(obstacle as SoundName, left);
  }

  private float(points: number, at: Place): void {
    if (points) this.captions.float(`+${formatNumber(points)}`, this.picture.grid.value.toWorld(at));
  }

  private clear({ cells, points, wave, multiplier }: EventOf<'cleared'>): void {
    this.sound('match', wave - 1);
    // A second call would only cut the first one off.
    if (wave === 1 && !this.celebrating) this.kit.vibrate(50);
    if (cells.length) this.float(points, middleOf(cells));
    const cheer = this.celebrating ? undefined : this.theme.cheer(wave, multiplier);
    if (cheer) this.captions.announce(translate(cheer));
  }

  private fire(event: EventOf<'fired'>): void {
    const pair = (PAIRS as readonly string[]).indexOf(event.effect);
    const color = event.color ? this.picture.pen.colorOf(event.color) : GOLD;
    this.picture.flashes.blast(event, color);
    this.picture.shake(pair < 0 ? 0.05 : 0.14);
    if (event.effect === 'propeller') this.launch(event);
    else if (pair < 0) this.sound(event.effect as SoundName);
    else this.sound('pair', pair);
  }

  /** A propeller's flights follow it among the events, and take off as it fires. */
  private launch(event: EventOf<'fired'>): void {
    const later = this.events.slice(this.events.indexOf(event));
    const wave = later.slice(
      0,
      later.findIndex(({ type }) => type === 'cleared'),
    );
    const flights = wave.flatMap((each) => (each.type === 'flew' && samePlace(each.from, event.at) ? [each] : []));
    for (const flight of flights) this.picture.flashes.fly(flight, event.color);
    this.sound('propeller', flights.length > 1 ? 2 : Number(!!flights[0]?.carrying));
  }

  private prize(sound: SoundName, at: Place, points: number): void {
    this.picture.burst(at, GOLD, 2.5);
    this.picture.flashes.ring(at, 1.6, GOLD);
    this.float(points, at);
    this.sound(sound);
  }

  private sound(name: SoundName, amount = 0): void {
    const now = performance.now();
    if (now - (this.lastHeard.get(name) ?? -ECHO_MS) < ECHO_MS) return;
    this.lastHeard.set(name, now);
    this.kit.sound.play(name, amount);
  }
}
