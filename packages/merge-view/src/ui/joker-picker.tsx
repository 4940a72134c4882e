import { t } from '@lingui/core/macro';
import { Button, Dialog, formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { jokersInWords, pieceName } from '../play/speech';
import { beforePurchase, canBuy, type Ware, waresOf } from '../play/wares';
import { JokerCap } from './emblems';
import type { View } from './view';

const costInWords = (price: string): string => t`for ${price}`;

/** A second purchase takes the first one back, so its jokers count towards the price. */
export function JokerPicker({ view: { app, board, theme } }: { view: View }): VNode {
  const { state, turns, kit } = app;
  const { record } = app.session.game;
  const before = useMemo(() => beforePurchase(record), [record]);
  const unspent = before ?? state;
  const [held, piece] = [jokersInWords(unspent.jokers), pieceName(theme, state.queue[0])];
  const refund = jokersInWords(unspent.jokers - state.jokers);
  const buy = (ware?: Ware): void => {
    kit.showBoard();
    if (before) turns.retract();
    if (ware) turns.play(ware.move);
  };
  const purse = (
    <b class="price" role="img" aria-label={t`You have ${held}`}>
      <JokerCap />
      {formatNumber(unspent.jokers)}
    </b>
  );
  return (
    <Dialog title={t`Joker`} class="picker" aside={purse}>
      {before ? (
        <div class="refund">
          <p>{t`${piece} goes back if you buy again, and you get its ${refund}.`}</p>
          <Button label={t`Refund`} onPress={() => buy()} />
        </div>
      ) : (
        <p>{t`What you buy replaces the piece in hand: ${piece}.`}</p>
      )}
      <div class="wares">
        {waresOf(state).map((ware) => (
          <Button
            key={ware.piece}
            label={pieceName(theme, ware.piece)}
            disabled={!canBuy(unspent, ware) || ware.piece === state.queue[0]}
            onPress={() => buy(ware)}
          >
            <img src={board.picture.pictures.piece(ware.piece)} alt="" />
            <b class="price" role="img" aria-label={costInWords(jokersInWords(ware.price))}>
              <JokerCap />
              {formatNumber(ware.price)}
            </b>
          </Button>
        ))}
      </div>
      {!before && <small>{t`Chains and new kinds of building earn jokers.`}</small>}
    </Dialog>
  );
}
