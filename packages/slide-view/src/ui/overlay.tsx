import { Hand } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { middleOf, vehicleIn } from '../board/lane';
import type { View } from './view';

export function Overlay({ view: { app, board } }: { view: View }): VNode | null {
  const move = board.hints.move.value;
  const vehicle = vehicleIn(app.state, move?.piece);
  if (!move || !vehicle || app.kit.screen) return null;
  const grid = board.picture.grid.value;
  const [from, to] = [0, move.by].map((slide) => grid.touchPoint(middleOf(vehicle, slide)));
  return <Hand key={`${move.piece}${move.by}`} from={from} to={to} />;
}
