import { plural, t } from '@lingui/core/macro';
import { cells, type Event, type State } from '@puzzle/merge-core';
import { translate } from '@puzzle/three-kit';
import { formatNumber, type MirrorCell } from '@puzzle/three-kit/ui';
import { type Theme, tierOf } from '../theme';

export const jokersInWords = (jokers: number): string => plural(jokers, { one: '# joker', other: '# jokers' });

export const peopleInWords = (people: number): string => plural(people, { one: '# person', other: '# people' });

export const tierName = (theme: Theme, tier: number): string => translate(tierOf(theme, tier).name);

export const mirrorCells = (theme: Theme, state: State): MirrorCell[][] =>
  cells(state).map((row) =>
    row.map((cell) => {
      if (cell.type === 'empty') return { piece: '', label: t`Empty` };
      const { tier } = cell;
      const [building, people] = [tierName(theme, tier), peopleInWords(cell.population)];
      return { piece: String(tier), label: t`${building}, tier ${tier}, ${people}` };
    }),
  );

function describe(theme: Theme, event: Event): string {
  if (event.type === 'ended') return t`The city is full. Game over.`;
  const building = tierName(theme, event.type === 'dealt' ? event.queue[0] : event.tier);
  switch (event.type) {
    case 'placed':
      return t`${building} placed.`;
    case 'merged': {
      const count = event.from.length;
      return plural(count, { one: `# merged into ${building}.`, other: `# merged into ${building}.` });
    }
    case 'earned':
      return t`Joker earned.`;
    case 'bought': {
      const price = jokersInWords(event.price);
      return t`${building} bought for ${price}.`;
    }
    case 'dealt':
      return t`Next: ${building}.`;
  }
}

/** What a move came to, for a screen reader. */
export function describeTurn(theme: Theme, events: readonly Event[], { score }: State): string {
  const population = formatNumber(score);
  return [...events.map((event) => describe(theme, event)), t`Population ${population}.`].join(' ');
}
