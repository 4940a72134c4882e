import { plural, t } from '@lingui/core/macro';
import { joinPhrases } from '@puzzle/three-kit';
import { formatNumber, Icon, Stars } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from '../ui/view';
import { placeAt, type Stop } from './map-layout';

export interface LevelStopProps {
  readonly view: View;
  readonly stop: Stop;
  /** Given only for the player's own level: the turn of its marker, in degrees. */
  readonly marker?: number;
  readonly isHard: boolean;
  /** Far from the screen, a stop is only its button and its name. */
  readonly isNear: boolean;
  onPick(id: string): void;
}

export function LevelStop({ view: { app, board }, stop, marker, isHard, isNear, onPick }: LevelStopProps): VNode {
  const { kit, campaign } = app;
  const { id } = campaign.levels[stop.level];
  const [number, stars, isOpen] = [stop.level + 1, campaign.stars(stop.level), campaign.isOpen(stop.level)];
  const best = stars ? formatNumber(kit.progress.bestScore(id) ?? 0) : '';
  const hard = isHard && t`hard`;
  // The words on show come first and together, so that voice control can match them.
  const standing = stars
    ? [t`${best} at best`, plural(stars, { one: '# star of 3', other: '# stars of 3' }), hard]
    : [hard, !isOpen && t`locked`];
  return (
    <button
      type="button"
      class={`map-level ${stars ? 'won' : ''} ${isHard ? 'hard' : ''}`}
      style={placeAt(stop)}
      disabled={!isOpen}
      aria-current={marker !== undefined}
      aria-label={joinPhrases([t`Level ${number}`, ...standing])}
      onClick={() => {
        kit.sound.play('click');
        onPick(id);
      }}
    >
      <b>{formatNumber(number)}</b>
      {isNear && stars > 0 && <small> {best}</small>}
      {isNear && stars > 0 && <Stars count={stars} />}
      {isNear && !isOpen && <Icon name="lock" />}
      {isNear && isHard && <Icon name="flame" />}
      {isNear && isHard && !stars && <small> {t`Hard`}</small>}
      {marker !== undefined && (
        <span class="map-marker" style={{ '--turn': `${marker}deg` }}>
          <img src={board.picture.pictures.of('a')} alt="" />
        </span>
      )}
    </button>
  );
}
