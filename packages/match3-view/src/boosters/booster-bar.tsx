import { t } from '@lingui/core/macro';
import { Button, formatNumber, Icon, useKit } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Boosters } from './boosters';
import { BOOSTERS } from './gifts';
import { effectOf, rankWarning, stockInWords } from './words';

/** A button for each booster, with how many are left. */
export function BoosterBar({ boosters }: { boosters: Boosters }): VNode {
  const { sound } = useKit();
  return (
    <>
      {BOOSTERS.map((booster) => {
        const left = boosters.stock.left(booster);
        return (
          <button
            key={booster}
            type="button"
            class={`booster ${left ? '' : 'empty'}`}
            data-booster={booster}
            aria-label={stockInWords(boosters.nameOf(booster), left)}
            aria-pressed={boosters.chosen.value === booster}
            onClick={() => {
              boosters.toggle(booster);
              sound.play('click');
            }}
          >
            <img src={boosters.looks[booster].picture} alt="" />
            <b key={left}>{boosters.stock.won(booster) ? formatNumber(left) : <Icon name="lock" />}</b>
          </button>
        );
      })}
    </>
  );
}

/** What the booster in hand does, and what it costs. One that needs no cell is used from here. */
export function BoosterPrompt({ boosters }: { boosters: Boosters }): VNode | null {
  const booster = boosters.chosen.value;
  if (!booster) return null;
  return (
    <p key={booster} class="toast booster-prompt">
      <img src={boosters.looks[booster].picture} alt="" />
      <span>
        <b>{boosters.nameOf(booster)}</b>
        {effectOf(booster)}
        {boosters.costsRank && <small>{rankWarning()}</small>}
      </span>
      {(booster === 'shuffle' || booster === 'moves') && (
        <Button look="primary" label={t`Use`} onPress={() => boosters.use({ use: booster })} />
      )}
    </p>
  );
}
