import { t } from '@lingui/core/macro';
import { Button, Dialog, formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { jokersInWords, tierName } from '../play/speech';
import { JokerCap } from './emblems';
import type { View } from './view';

const costInWords = (price: string): string => t`for ${price}`;

export function JokerPicker({ view: { app, board, theme } }: { view: View }): VNode {
  const { jokers, queue, settings } = app.state;
  const held = jokersInWords(jokers);
  const buy = (tier: number): void => {
    app.kit.showBoard();
    app.turns.play({ type: 'joker', tier });
  };
  const purse = (
    <b class="price" role="img" aria-label={t`You have ${held}`}>
      <JokerCap />
      {formatNumber(jokers)}
    </b>
  );
  return (
    <Dialog title={t`Joker`} class="picker" aside={purse}>
      <p>{t`Buy a building to place instead of the next one.`}</p>
      <div class="wares">
        {settings.jokerPrices.map((price, index) => (
          <Button
            key={price}
            label={tierName(theme, index + 1)}
            disabled={price > jokers || index + 1 === queue[0]}
            onPress={() => buy(index + 1)}
          >
            <img src={board.picture.pictures.building(index + 1)} alt="" />
            <b class="price" role="img" aria-label={costInWords(jokersInWords(price))}>
              <JokerCap />
              {formatNumber(price)}
            </b>
          </Button>
        ))}
      </div>
      <small>{t`Chains and new kinds of building earn jokers.`}</small>
    </Dialog>
  );
}
