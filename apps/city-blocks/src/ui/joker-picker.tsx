import { Button, Dialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { City } from '../play/city';
import { jokersInWords } from '../play/words';
import { tierOf } from '../tiers';
import { JokerCap } from './emblems';

export function JokerPicker({ game }: { game: City }): VNode {
  const { jokers, queue, settings } = game.state;
  const purse = (
    <b class="price" role="img" aria-label={`You have ${jokersInWords(jokers)}`}>
      <JokerCap />
      {jokers}
    </b>
  );
  return (
    <Dialog title="Joker" class="picker" aside={purse}>
      <p>Buy a building to place instead of the next one.</p>
      <div class="wares">
        {settings.jokerPrices.map((price, index) => (
          <Button
            key={price}
            label={tierOf(index + 1).name}
            disabled={price > jokers || index + 1 === queue[0]}
            onPress={() => game.buy(index + 1)}
          >
            <img src={game.view.pictures.building(index + 1)} alt="" />
            <b class="price" role="img" aria-label={`for ${jokersInWords(price)}`}>
              <JokerCap />
              {price}
            </b>
          </Button>
        ))}
      </div>
      <small>Chains and new kinds of building earn jokers.</small>
    </Dialog>
  );
}
