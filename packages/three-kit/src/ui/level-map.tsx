import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Campaign } from '../play/campaign';
import { formatNumber, joinPhrases } from '../words/format';
import { useKit } from './context';
import { Dialog } from './dialog';
import { Icon } from './icon';
import { Stars, StarTotal, starsInWords } from './stars';

export interface Chapter {
  readonly name: string;
  readonly levelCount: number;
  /** A CSS background for its stretch of the map. */
  readonly color: string;
  /** URLs of pictures that stand beside the road. */
  readonly scenery: readonly string[];
}

export interface LevelMapProps {
  readonly campaign: Campaign<{ id: string }>;
  readonly chapters: readonly Chapter[];
  /** The level to scroll to and mark. */
  readonly current: number;
  /** The player's best on a won level, in a word or two. */
  readonly bestOf: (index: number) => string;
  /** Whether a won level wears a crown, and what that is called. */
  readonly crownOf?: (index: number) => string | undefined;
  readonly onPick: (index: number) => void;
}

const STEP_PX = 92;
const SWING_PX = 84;

/** How far the road is from the middle, `slot` steps down the map. */
const swingAt = (slot: number): number => Math.sin(slot * 1.05) * SWING_PX;

function Road({ firstSlot, slots }: { firstSlot: number; slots: number }): VNode {
  const points = Array.from({ length: (slots + 2) * 8 }, (_, index) => {
    const slot = index / 8 - 1;
    return `${swingAt(firstSlot + slot).toFixed(1)},${(slot + 0.5) * STEP_PX}`;
  }).join(' ');
  return (
    <svg class="road" aria-hidden="true">
      {['verge', 'surface', 'line'].map((part) => (
        <polyline key={part} class={part} points={points} />
      ))}
    </svg>
  );
}

/** Pictures in each bend of the road, and further out for wide screens. */
function Roadside({
  pictures,
  firstSlot,
  steps,
}: {
  pictures: readonly string[];
  firstSlot: number;
  steps: number[];
}): VNode {
  const spots = steps.slice(0, -1).flatMap((step) => {
    const swing = swingAt(firstSlot + step);
    const inBend = Math.abs(swing) > SWING_PX / 2 ? [-Math.sign(swing) * (95 + (step % 2) * 35)] : [];
    const afar = (step % 2 ? [-330, 290, 600] : [-520, 430]).map((x) => x + swing / 2);
    return [...inBend, ...afar].map((x, column) => ({ step, x, src: pictures[(step + column * 2) % pictures.length] }));
  });
  return (
    <>
      {spots.map(({ step, x, src }) => (
        <img
          key={`${step} ${x}`}
          src={src}
          alt=""
          style={{ top: `${(step + 0.5) * STEP_PX}px`, marginLeft: `${x}px` }}
        />
      ))}
    </>
  );
}

function Stop({ index, slot, top, ...map }: LevelMapProps & { index: number; slot: number; top: number }): VNode {
  const { sound } = useKit();
  const stars = map.campaign.stars(index);
  const open = map.campaign.isOpen(index);
  const crown = stars > 0 && map.crownOf?.(index);
  // The words on show come first and together, so that voice control can match them.
  const [number, best] = [index + 1, stars ? map.bestOf(index) : ''];
  const standing = stars ? [t`${best} at best`, starsInWords(stars, 3), crown] : [!open && t`locked`];
  return (
    <button
      type="button"
      class={`stop ${stars ? 'won' : ''}`}
      style={{ top: `${top}px`, marginLeft: `${swingAt(slot)}px` }}
      disabled={!open}
      aria-current={index === map.current}
      aria-label={joinPhrases([t`Level ${number}`, ...standing])}
      onClick={() => {
        sound.play('click');
        map.onPick(index);
      }}
    >
      {formatNumber(number)}
      {!open && <Icon name="lock" />}
      {crown && <Icon name="crown" />}
      {stars > 0 && <Stars count={stars} />}
      {stars > 0 && <small> {best}</small>}
    </button>
  );
}

/** Every level along a winding road, in chapters. */
export function LevelMap(props: LevelMapProps): VNode {
  const { campaign, chapters } = props;
  const map = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = map.current?.querySelector<HTMLElement>('[aria-current=true]');
    current?.scrollIntoView({ block: 'center' });
    current?.focus({ preventScroll: true });
  }, []);

  return (
    <Dialog
      title={t`Levels`}
      class="sheet levels"
      aside={<StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />}
    >
      <div ref={map}>
        {chapters.map(({ name, levelCount, color, scenery }, chapter) => {
          const first = chapters.slice(0, chapter).reduce((sum, earlier) => sum + earlier.levelCount, 0);
          // A chapter's title takes a slot on the road.
          const firstSlot = first + chapter;
          const steps = Array.from({ length: levelCount }, (_, index) => index + 1);
          return (
            <section key={name} style={{ '--land': color, height: `${(levelCount + 1) * STEP_PX}px` }}>
              <Road firstSlot={firstSlot} slots={levelCount + 1} />
              <Roadside pictures={scenery} firstSlot={firstSlot} steps={steps} />
              <h3>{name}</h3>
              {steps.map((step) => (
                <Stop
                  key={step}
                  {...props}
                  index={first + step - 1}
                  slot={firstSlot + step}
                  top={(step + 0.5) * STEP_PX}
                />
              ))}
            </section>
          );
        })}
      </div>
    </Dialog>
  );
}
