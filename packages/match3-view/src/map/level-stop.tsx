import { t } from '@lingui/core/macro';
import { MapLevel, Marker } from '@puzzle/three-kit/map';
import { formatNumber, Icon } from '@puzzle/three-kit/ui';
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
  const stars = campaign.stars(stop.level);
  return (
    <MapLevel
      number={stop.level + 1}
      stars={stars}
      best={stars ? formatNumber(kit.progress.bestScore(id) ?? 0) : ''}
      isOpen={campaign.isOpen(stop.level)}
      isCurrent={marker !== undefined}
      isFar={!isNear}
      note={isHard && t`hard`}
      class={isHard ? 'hard' : ''}
      style={placeAt(stop)}
      onPick={() => onPick(id)}
    >
      {isNear && isHard && <Icon name="flame" />}
      {isNear && isHard && !stars && <small> {t`Hard`}</small>}
      {marker !== undefined && <Marker turn={marker} picture={board.picture.pictures.of('a')} />}
    </MapLevel>
  );
}
