import { t } from '@lingui/core/macro';
import { joinPhrases } from '@puzzle/three-kit';
import { type Point, placeAt } from '@puzzle/three-kit/map';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoosterLooks } from '../boosters/booster-looks';
import type { Chest } from '../boosters/chests';
import type { View } from '../ui/view';
import { ChestPicture } from './chest-picture';
import { GiftList } from './gift-list';

export interface ChestStopProps {
  readonly view: View;
  readonly place: Point;
  readonly chest: Chest;
  /** Missing until they are downloaded. */
  readonly looks?: BoosterLooks;
  readonly isNear: boolean;
}

/** A chest on the road. Pressing it shows what it holds, until the next press anywhere. */
export function ChestStop({ view: { app }, place, chest, looks, isNear }: ChestStopProps): VNode {
  const [isShown, setShown] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const bubble = useRef<HTMLDivElement>(null);
  const [number, isOpen] = [chest.level + 1, app.campaign.stars(chest.level) > 0];

  // Not after the next frame, when it would scroll back from wherever a quick second key has gone.
  useLayoutEffect(() => {
    if (!isShown) return;
    bubble.current?.scrollIntoView({ block: 'nearest' });
    // Safari does not focus a button that is tapped, so no blur would come.
    const hide = ({ target }: Event): void => setShown(Boolean(button.current?.contains(target as Node)));
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, hide, { signal: listening.signal });
    return () => listening.abort();
  }, [isShown]);

  const name = chest.isGrand ? t`Grand chest after level ${number}` : t`Chest after level ${number}`;
  return (
    <>
      <button
        ref={button}
        type="button"
        class={`map-spot map-chest ${chest.isGrand ? 'grand' : ''}`}
        style={placeAt(place)}
        aria-label={joinPhrases([name, isOpen && t`opened`])}
        aria-expanded={isShown}
        onClick={() => {
          app.kit.sound.play('click');
          setShown(!isShown);
        }}
      >
        {isNear && <ChestPicture isOpen={isOpen} isGrand={chest.isGrand} />}
      </button>
      <div ref={bubble} class="map-bubble" style={placeAt(place)} aria-live="polite">
        {isShown && <p>{isOpen ? t`You have opened this chest.` : t`Win level ${number} to open this chest.`}</p>}
        {isShown && looks && <GiftList gift={chest.gift} looks={looks} />}
      </div>
    </>
  );
}
