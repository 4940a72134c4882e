import { t } from '@lingui/core/macro';
import { cells, type Piece } from '@puzzle/merge-core';
import { Dialog, formatNumber, Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { peopleInWords, pieceName } from '../play/speech';
import { pieceOf } from '../theme';
import { People } from './emblems';
import type { View } from './view';

function Chain({ view, chain, populations }: { view: View; chain?: string; populations: readonly number[] }): VNode {
  const { app, board, theme } = view;
  const tiers = cells(app.state)
    .flat()
    .map((cell) => (cell.type === 'building' && cell.chain === chain ? cell.tier : 0));
  const highest = Math.max(...tiers);
  return (
    <ol class="chain">
      {populations.map((people, index) => {
        const piece: Piece = pieceOf({ tier: index + 1, chain });
        return (
          <li key={piece} class={index < highest ? 'reached' : undefined}>
            <img src={board.picture.pictures.piece(piece)} alt="" />
            <b>{pieceName(theme, piece)}</b>
            <small role="img" aria-label={peopleInWords(people)}>
              <People />
              {formatNumber(people)}
            </small>
            {index < highest && (
              <i role="img" aria-label={t`reached`}>
                <Icon name="check" />
              </i>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Every chain of tiers in this game, and how far the city has come along each. */
export function Buildings({ view }: { view: View }): VNode {
  const { populations, chains = {}, groupSize } = view.app.state.settings;
  return (
    <Dialog title={t`Buildings`} class="help buildings">
      <p>{t`${groupSize} alike, side by side, merge into the next.`}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="chains" tabIndex={0}>
        <Chain view={view} populations={populations} />
        {Object.entries(chains).map(([chain, { populations }]) => (
          <Chain key={chain} view={view} chain={chain} populations={populations} />
        ))}
      </div>
    </Dialog>
  );
}
