import { t } from '@lingui/core/macro';
import { CaptionLayer, Hand } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { easyCell } from '../play/easy-move';
import { peopleInWords, tierName } from '../play/speech';
import type { View } from './view';

/** Leads someone who has never merged. */
function Guide({ view: { app, board } }: { view: View }): VNode | null {
  const { kit, state } = app;
  const cell = !state.longestChain && !kit.progress.peak('chain') && !kit.screen && easyCell(state);
  if (!cell) return null;
  return (
    <>
      <p class="banner">{t`Put three alike side by side to merge them`}</p>
      <Hand key={state.placements} from={board.picture.grid.touchPoint(cell)} />
    </>
  );
}

function Unveiling({ view: { app, board, theme } }: { view: View }): VNode | null {
  const tier = board.effects.unveiled.value;
  if (!tier) return null;
  const people = peopleInWords(app.state.settings.populations[tier - 1]);
  return (
    <p key={tier} class="banner unveiling" aria-hidden="true">
      <img src={board.picture.pictures.building(tier)} alt="" />
      <span>
        <small>{t`New building!`}</small>
        <b>{tierName(theme, tier)}</b>
        <small>{t`${people}, +1 joker`}</small>
      </span>
    </p>
  );
}

export const Overlay = ({ view }: { view: View }): VNode => (
  <>
    <CaptionLayer captions={view.board.effects.captions} />
    <Guide view={view} />
    <Unveiling view={view} />
  </>
);
