import { t } from '@lingui/core/macro';
import type { Place } from '@puzzle/merge-core';
import { CaptionLayer, Hand } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { easyCell } from '../play/easy-move';
import { peopleInWords, tierName } from '../play/speech';
import type { View } from './view';

/** Where someone who has never merged is led to build. */
const guidedCell = ({ kit, state }: View['app']): Place | undefined =>
  state.longestChain || kit.progress.peak('chain') ? undefined : easyCell(state);

function GuidingHand({ view: { app, board } }: { view: View }): VNode | null {
  const cell = !app.kit.screen && guidedCell(app);
  return cell ? <Hand key={app.state.placements} from={board.picture.grid.touchPoint(cell)} /> : null;
}

export function Banner({ view: { app, board, theme } }: { view: View }): VNode | null {
  const tier = board.effects.unveiled.value;
  if (!tier)
    return guidedCell(app) ? <p class="toast banner">{t`Put three alike side by side to merge them`}</p> : null;
  const people = peopleInWords(app.state.settings.populations[tier - 1]);
  return (
    <p key={tier} class="toast banner unveiling" aria-hidden="true">
      <img src={board.picture.pictures.building(tier)} alt="" />
      <span>
        <b>{tierName(theme, tier)}</b>
        <small>{t`New! ${people}, +1 joker`}</small>
      </span>
    </p>
  );
}

export const Overlay = ({ view }: { view: View }): VNode => (
  <>
    <CaptionLayer captions={view.board.effects.captions} />
    <GuidingHand view={view} />
  </>
);
