import { cells, type Event, type State } from '@puzzle/merge-core';
import { formatNumber, type MirrorCell } from '@puzzle/three-kit/ui';
import { tierOf } from '../tiers';

export const jokersInWords = (count: number): string => `${count} ${count === 1 ? 'joker' : 'jokers'}`;

export const mirrorCells = (state: State): MirrorCell[][] =>
  cells(state).map((row) =>
    row.map((cell) =>
      cell.type === 'empty'
        ? { piece: '', label: 'Empty' }
        : {
            piece: String(cell.tier),
            label: `${tierOf(cell.tier).name}, tier ${cell.tier}, ${formatNumber(cell.population)} people`,
          },
    ),
  );

function describe(event: Event): string {
  switch (event.type) {
    case 'placed':
      return `${tierOf(event.tier).name} placed.`;
    case 'merged':
      return `${event.from.length} merged into ${tierOf(event.tier).name}.`;
    case 'earned':
      return 'Joker earned.';
    case 'bought':
      return `${tierOf(event.tier).name} bought for ${jokersInWords(event.price)}.`;
    case 'dealt':
      return `Next: ${tierOf(event.queue[0]).name}.`;
    case 'ended':
      return 'The city is full. Game over.';
  }
}

export const describeTurn = (events: readonly Event[], { score }: State): string =>
  `${events.map(describe).join(' ')} Population ${formatNumber(score)}.`;
