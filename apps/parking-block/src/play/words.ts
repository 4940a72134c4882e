import { cells, type Event, type State, type Vehicle, vehicles } from '@puzzle/slide-core';
import type { MirrorCell } from '@puzzle/three-kit/ui';

export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const vehicleIn = (state: State, id: string | undefined): Vehicle | undefined =>
  vehicles(state).find((vehicle) => vehicle.id === id);

export function nameOf(state: State, id: string): string {
  if (id === state.hero) return 'Red racer';
  return `${vehicleIn(state, id)?.length === 2 ? 'Car' : 'Truck'} ${id}`;
}

export function describeSlide(state: State, { piece, by }: Pick<Event & { type: 'slid' }, 'piece' | 'by'>): string {
  const [back, on] = vehicleIn(state, piece)?.axis === 'horizontal' ? ['left', 'right'] : ['up', 'down'];
  return `${nameOf(state, piece)} ${by < 0 ? back : on} ${countOf(Math.abs(by), 'cell')}`;
}

export const mirrorCells = (state: State, selected: string | undefined): MirrorCell[][] =>
  cells(state).map((row) =>
    row.map((cell) => {
      if (cell.type === 'empty') return { piece: '', label: 'Empty' };
      if (cell.type === 'wall') return { piece: 'x', label: 'Wall', locked: true };
      const way = vehicleIn(state, cell.id)?.axis === 'horizontal' ? 'left and right' : 'up and down';
      return { piece: cell.id, label: `${nameOf(state, cell.id)}, slides ${way}`, selected: cell.id === selected };
    }),
  );
