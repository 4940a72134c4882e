import { cells, type State, vehicles } from '@puzzle/slide-core';
import type { Kit } from '@puzzle/three-kit';
import type { Lesson } from '@puzzle/three-kit/ui';
import type { Pictures } from '../view/pictures';

interface Piece {
  readonly kind: 'hero' | 'car' | 'truck' | 'wall';
  readonly name: string;
  readonly text: string;
  readonly isOn: (state: State) => boolean;
  /** Shown over the board the first time. */
  readonly tip?: string;
}

const PIECES: readonly Piece[] = [
  {
    kind: 'hero',
    name: 'Red racer',
    text: 'Clear its way, then drive it to the gate.',
    tip: 'Drag the cars aside and drive the red racer out!',
    isOn: () => true,
  },
  {
    kind: 'car',
    name: 'Cars',
    text: 'Drag one along its lane, or tap it and then a dot. Any distance is one move.',
    isOn: () => true,
  },
  {
    kind: 'truck',
    name: 'Trucks',
    text: 'They slide like cars, but need more room.',
    tip: 'Trucks are longer, so they need more room.',
    isOn: (state) => vehicles(state).some(({ length }) => length > 2),
  },
  {
    kind: 'wall',
    name: 'Roadblocks',
    text: 'They never move. Work round them.',
    tip: 'Roadblocks never move. Work round them.',
    isOn: (state) => cells(state).some((row) => row.some(({ type }) => type === 'wall')),
  },
];

/** Notes the pieces that a board brings, with a tip for one that is new. */
export function introduce({ progress, notices }: Kit, state: State, pictures: Pictures): void {
  for (const { kind, tip, isOn } of PIECES) {
    if (progress.peak(`met:${kind}`) || !isOn(state)) continue;
    progress.reach(`met:${kind}`);
    if (tip) notices.show({ text: tip, picture: pictures.of(kind) });
  }
}

export const lessonsSoFar = ({ progress }: Kit, pictures: Pictures): Lesson[] =>
  PIECES.filter(({ kind }) => progress.peak(`met:${kind}`)).map((piece) => ({
    ...piece,
    picture: pictures.of(piece.kind),
  }));
