import { plural, t } from '@lingui/core/macro';
import { COLORS } from '@puzzle/match3-core';
import { Captions, translate } from '@puzzle/three-kit';
import { formatNumber } from '@puzzle/three-kit/ui';
import type { BoardPicture } from '../picture/board-picture';
import { type Lessons, subjectOf } from '../play/lessons';
import { directionName } from '../play/speech';
import type { Event, Piece, Place } from '../rules-types';
import { PAIRS, type SoundName } from '../sound/names';
import type { Match3Kit, Theme } from '../theme';
import type { EventObserver, EventOf } from './event-player';
import type { Totals } from './totals';

const WHITE = 0xffffff;
const GOLD = 0xffd34d;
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
  private teleported = false;
  private celebrating = false;

  constructor(
    private readonly kit: Match3Kit,
    private readonly theme: Theme,
    private readonly picture: BoardPicture,
    private readonly totals: Totals,
    private readonly lessons: Lessons,
  ) {}

  reset(): void {
    this.celebrating = false;
    this.captions.clear();
  }

  pop(piece: Piece, at: Place): void {
    const color = this.picture.colorOf(piece);
    this.picture.burst(at, color, 1);
    this.picture.flashes.spark(at, color);
  }

  land(): void {
    this.sound(this.teleported ? 'teleport' : 'land');
  }

  refuse(): void {
    this.sound('refuse');
  }

  see(event: Event): void {
    const { picture, captions, theme } = this;
    const { flashes } = picture;
    this.totals.note(event);
    switch (event.type) {
      case 'swapped':
        this.sound('swap');
        break;
      case 'fired':
        this.fire(event);
        break;
      case 'cleared':
        this.clear(event);
        break;
      case 'damaged': {
        const { obstacle, at, left } = event;
        const color =
          obstacle === 'tile'
            ? theme.tileColors?.[left]
            : theme.props[obstacle === 'block' ? 'block1' : obstacle]?.color;
        picture.burst(at, color ?? WHITE, obstacle === 'tile' ? 0.6 : 1.4);
        flashes.crack(obstacle, at, color ?? WHITE);
        this.sound(obstacle, left);
        break;
      }
      case 'created':
        flashes.ring(event.at, 1.1, picture.colorOf(event.piece));
        this.sound('created');
        this.lessons.meet(subjectOf(event.piece));
        break;
      case 'converted':
        if (event.cause === 'spare-moves' && !this.celebrating) captions.announce(t`Bonus moves!`);
        this.celebrating ||= event.cause === 'spare-moves';
        this.sound('spare', event.pieces.length);
        break;
      case 'fell':
        this.teleported = event.falls.some(({ path }) => path.some(({ teleported }) => teleported));
        for (const { spawned } of event.falls) if (spawned && spawned.type !== 'gem') this.lessons.meet(spawned.type);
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
        captions.announce(t`No moves. Shuffling!`);
        this.sound('shuffle');
        break;
      case 'progressed':
        if (event.left === 0) this.sound('goal');
        break;
      case 'extended':
        captions.announce(moreMoves(event.moves));
        this.sound('extend');
        break;
      case 'ended':
        if (event.status === 'won') picture.celebrate();
        this.sound(event.status === 'won' ? 'win' : 'lose');
        break;
    }
  }

  private clear({ cells, points, wave, multiplier }: EventOf<'cleared'>): void {
    this.sound('match', wave - 1);
    // A second call would only cut the first one off.
    if (wave === 1 && !this.celebrating) this.kit.vibrate(50);
    if (points && cells.length)
      this.captions.float(`+${formatNumber(points)}`, this.picture.grid.value.toWorld(middleOf(cells)));
    const cheer = this.celebrating ? undefined : this.theme.cheer(wave, multiplier);
    if (cheer) this.captions.announce(translate(cheer));
  }

  private fire(event: EventOf<'fired'>): void {
    const pair = (PAIRS as readonly string[]).indexOf(event.effect);
    const color = event.color ? this.theme.gems[COLORS.indexOf(event.color)].color : WHITE;
    this.picture.flashes.blast(event, color);
    this.picture.shake(pair < 0 ? 0.05 : 0.14);
    if (pair < 0) this.sound(event.effect as SoundName);
    else this.sound('pair', pair);
  }

  private prize(sound: SoundName, at: Place, points: number): void {
    this.picture.burst(at, GOLD, 2.5);
    this.picture.flashes.ring(at, 1.6, GOLD);
    if (points) this.captions.float(`+${formatNumber(points)}`, this.picture.grid.value.toWorld(at));
    this.sound(sound);
  }

  private sound(name: SoundName, amount = 0): void {
    const now = performance.now();
    if (now - (this.lastHeard.get(name) ?? -ECHO_MS) < ECHO_MS) return;
    this.lastHeard.set(name, now);
    this.kit.sound.play(name, amount);
  }
}
