import { COLORS } from '@puzzle/match3-core';
import { formatNumber, LevelMap } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { chapterName, chaptersOf } from '../play/levels';
import type { View } from '../ui/view';
import type { MapArt } from './map-art';

export interface WorldMapProps {
  readonly view: View;
  readonly art: MapArt;
  /** In place of the usual one. */
  readonly title?: string;
  onPick(id: string): void;
}

export function WorldMap({ view: { app, board, theme }, art, onPick }: WorldMapProps): VNode {
  const { kit, campaign } = app;
  const lands = art.lands();
  const scenery = COLORS.slice(0, theme.gems.length).map((color) => board.picture.pictures.of(color));
  return (
    <LevelMap
      campaign={campaign}
      chapters={chaptersOf(theme.packs).map((chapter, index) => ({
        name: chapterName(chapter),
        levelCount: chapter.ids.length,
        color: lands[index % lands.length],
        scenery,
      }))}
      current={app.index < 0 ? campaign.next() : app.index}
      bestOf={(index) => formatNumber(kit.progress.bestScore(campaign.levels[index].id) ?? 0)}
      onPick={(index) => onPick(campaign.levels[index].id)}
    />
  );
}
