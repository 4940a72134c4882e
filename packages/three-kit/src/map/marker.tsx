import type { VNode } from 'preact';
import type { Point } from './road';

/** How far a marker's middle is from its stop, and how far from the map's middle it may be on the narrowest phone. */
const [MARKER_DISTANCE, MARKER_REACH] = [62, 136];
/** The distance between the middles of a marker and a stop at which they do not touch. */
const CLEARANCE = 56;
const MARKER_TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150];

/** Where a marker is when it is turned clockwise about its stop, from straight above. */
export const markerPlace = ({ x, y }: Point, degrees: number): Point => ({
  x: x + Math.sin((degrees * Math.PI) / 180) * MARKER_DISTANCE,
  y: y - Math.cos((degrees * Math.PI) / 180) * MARKER_DISTANCE,
});

/** The least turn that keeps the marker of a stop on the screen and off the other stops. */
export const markerTurn = (stop: Point, stops: readonly Point[]): number =>
  MARKER_TURNS.find((degrees) => {
    const { x, y } = markerPlace(stop, degrees);
    return Math.abs(x) <= MARKER_REACH && stops.every((other) => Math.hypot(other.x - x, other.y - y) >= CLEARANCE);
  }) ?? 0;

/** A pin with a picture in it, which points at the middle of its parent. `turn` is in degrees. */
export const Marker = ({ turn, picture }: { turn: number; picture: string }): VNode => (
  <span class="map-marker" style={{ '--turn': `${turn}deg` }}>
    <img src={picture} alt="" />
  </span>
);
