import './map.css';
import { t } from '@lingui/core/macro';
import { chaptersOf } from '@puzzle/three-kit';
import { ChapterMap, type ExtraStop, type MapArt, useDownload } from '@puzzle/three-kit/map';
import type { VNode } from 'preact';
import { chestsOf } from '../boosters/chests';
import type { View } from '../ui/view';
import { ChestStop } from './chest-stop';
import { NextGift } from './next-gift';

export interface WorldMapProps {
  readonly view: View;
  readonly art: MapArt;
  /** Given in Relaxed mode, in place of the usual one. The map then also says what that mode is. */
  readonly title?: string;
  onPick(id: string): void;
}

/** The kit's map of chapters, with the chests and the next gift. */
export function WorldMap({ view, art, title, onPick }: WorldMapProps): VNode {
  const { app, board, theme } = view;
  const { campaign } = app;
  const looks = useDownload(() => theme.boosterLooks())?.boosterLooks;
  const chests = chestsOf(chaptersOf(theme.packs)).map(
    (chest): ExtraStop => ({
      level: chest.level,
      render: (place, isNear) => <ChestStop {...{ view, place, chest, looks, isNear }} />,
    }),
  );
  return (
    <ChapterMap
      {...{ campaign, art, title, onPick }}
      packs={theme.packs}
      current={app.index < 0 ? campaign.next() : app.index}
      marker={board.picture.pictures.of('a')}
      note={title && t`No move limit, no stars and no ranking.`}
      extras={chests}
      onReveal={() => app.kit.sound.play('restore')}
    >
      {looks && <NextGift earned={campaign.totalStars} most={campaign.levels.length * 3} looks={looks} />}
    </ChapterMap>
  );
}
