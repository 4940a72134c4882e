/** What a theme gives its map. */
export interface MapArt {
  /** CSS backgrounds for the chapters on the map, used in turn. */
  lands(): readonly string[];
}
