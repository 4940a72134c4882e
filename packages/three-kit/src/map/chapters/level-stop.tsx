import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useKit } from '../../ui/context';
import { Icon } from '../../ui/icon';
import { formatNumber } from '../../words/format';
import { MapLevel } from '../map-level';
import { Marker } from '../marker';
import { placeAt, type Stop } from './map-layout';
import type { MapSource } from './map-source';

export interface LevelStopProps {
  readonly source: MapSource;
  readonly stop: Stop;
  /** Given only for the player's own level: the turn of its marker, in degrees. */
  readonly turn?: number;
  readonly isHard: boolean;
  /** Far from the screen, a stop is only its button and its name. */
  readonly isNear: boolean;
}

export function LevelStop({ source, stop, turn, isHard, isNear }: LevelStopProps): VNode {
  const { progress } = useKit();
  const { campaign } = source;
  const { id } = campaign.levels[stop.level];
  const stars = campaign.stars(stop.level);
  return (
    <MapLevel
      number={stop.level + 1}
      stars={stars}
      best={stars ? formatNumber(progress.bestScore(id) ?? 0) : ''}
      isOpen={campaign.isOpen(stop.level)}
      isCurrent={turn !== undefined}
      isFar={!isNear}
      note={isHard && t`hard`}
      class={isHard ? 'hard' : ''}
      style={placeAt(stop)}
      onPick={() => source.onPick(id)}
    >
      {isNear && isHard && <Icon name="flame" />}
      {isNear && isHard && !stars && <small> {t`Hard`}</small>}
      {turn !== undefined && <Marker turn={turn} picture={source.marker} />}
    </MapLevel>
  );
}
