import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useKit } from '../ui/context';
import { Icon } from '../ui/icon';
import { Stars, starsInWords } from '../ui/stars';
import { formatNumber, joinPhrases } from '../words/format';

export interface MapLevelProps {
  /** From 1. */
  readonly number: number;
  readonly stars: number;
  /** The player's best on a won level, in a word or two. */
  readonly best: string;
  readonly isOpen: boolean;
  readonly isCurrent: boolean;
  /** A word for a screen reader about what `children` show. */
  readonly note?: string | false;
  /** Far from the screen, a level is only its button and its name. */
  readonly isFar?: boolean;
  readonly class?: string;
  /** Sets `top`, and `--x` in units from the middle. */
  readonly style: Record<string, string>;
  readonly tabIndex?: number;
  onPick(): void;
  readonly children?: ComponentChildren;
}

/** A level's button on a map. */
export function MapLevel({ number, stars, best, isOpen, note, isFar, ...props }: MapLevelProps): VNode {
  const { sound } = useKit();
  // The words on show come first and together, so that voice control can match them.
  const standing = stars ? [t`${best} at best`, starsInWords(stars, 3), note] : [note, !isOpen && t`locked`];
  return (
    <button
      type="button"
      class={`map-level ${stars ? 'won' : ''} ${props.class ?? ''}`}
      style={props.style}
      tabIndex={props.tabIndex}
      disabled={!isOpen}
      data-level={number}
      aria-current={props.isCurrent}
      aria-label={joinPhrases([t`Level ${number}`, ...standing])}
      onClick={() => {
        sound.play('click');
        props.onPick();
      }}
    >
      <b>{formatNumber(number)}</b>
      {!isFar && stars > 0 && <small> {best}</small>}
      {!isFar && stars > 0 && <Stars count={stars} />}
      {!isFar && !isOpen && <Icon name="lock" />}
      {props.children}
    </button>
  );
}
