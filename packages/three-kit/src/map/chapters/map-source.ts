import type { Campaign } from '../../play/campaign';
import type { Packs } from '../../play/packs';
import type { MapArt } from './map-art';

/** What a game gives to its map of chapters. */
export interface MapSource {
  readonly campaign: Campaign<{ readonly id: string }>;
  /** A pack is a chapter. A level in it with `hard: true` is marked. */
  readonly packs: Packs;
  readonly art: MapArt;
  /** The position in the campaign of the level to mark and to open at. */
  readonly current: number;
  /** The URL of the picture in the player's pin. */
  readonly marker: string;
  onPick(id: string): void;
  /** A scene is moving on to a new step. */
  onReveal(): void;
}
