import { t } from '@lingui/core/macro';
import type { Place } from '@puzzle/merge-core';
import { CaptionLayer, Hand } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { easyCell } from '../play/easy-move';
import { modeOf } from '../play/levels';
import { fatalCell, riskInWords } from '../play/risk';
import { peopleInWords, pieceName } from '../play/speech';
import { waresOf } from '../play/wares';
import type { View } from './view';

/** Where someone who has never merged is led to build. Levels with more to learn have tips in place of it. */
function guidedCell({ kit, state, index, campaign }: View['app']): Place | undefined {
  const isFirstLesson = index === 0 || modeOf(state) === 'classic';
  const hasMerged = state.longestChain || kit.progress.peak('chain') || campaign.totalStars;
  return isFirstLesson && !hasMerged && !fatalCell(state) ? easyCell(state) : undefined;
}

function GuidingHand({ view: { app, board } }: { view: View }): VNode | null {
  const cell = !app.kit.screen && guidedCell(app);
  return cell ? <Hand key={app.state.placements} from={board.picture.grid.touchPoint(cell)} /> : null;
}

/** Words over a risky cell. They take no room from the board, which must not shift between the two presses. */
function Caution({ view: { app, board, controls } }: { view: View }): VNode | null {
  const { warning } = controls;
  const cell = warning?.cell ?? (!app.turns.busy && fatalCell(app.state));
  if (!cell || app.kit.screen) return null;
  const { x, y } = app.kit.stage.toScreen(board.picture.grid.touchPoint(cell));
  return (
    <div class="caution" style={{ '--x': `${x}px`, '--y': `${y}px` }} aria-hidden="true">
      {warning ? (
        <p key={warning.time}>
          {riskInWords(warning.risk)} <b>{t`Tap again to go ahead`}</b>
        </p>
      ) : (
        <i>!</i>
      )}
    </div>
  );
}

/** What the player must know of a board with no room to spare. */
function crowdingInWords({ app: { state }, theme }: View): string | undefined {
  const remover = pieceName(theme, 'remover');
  if (fatalCell(state)) return t`Last tile! This piece would end the game.`;
  if (state.status !== 'playing' || state.emptyCells) return undefined;
  if (state.queue[0] === 'remover') return t`The board is full. Make room with the ${remover}.`;
  return state.stored.includes('remover')
    ? t`The board is full. Take out your stored ${remover}.`
    : t`The board is full. Tap Joker to buy a ${remover}.`;
}

export function Banner({ view }: { view: View }): VNode | null {
  const { app, board, theme } = view;
  const crowding = crowdingInWords(view);
  if (crowding) {
    return (
      <p class="toast banner fault" role="alert">
        {crowding}
      </p>
    );
  }
  const tier = board.effects.unveiled.value;
  if (!tier) {
    const isGuided = !app.kit.notices.shown.value.length && guidedCell(app);
    return isGuided ? <p class="toast banner">{t`Put three alike side by side to merge them`}</p> : null;
  }
  const people = peopleInWords(app.state.settings.populations[tier - 1]);
  return (
    <p key={tier} class="toast banner unveiling" aria-hidden="true">
      <img src={board.picture.pictures.piece(tier)} alt="" />
      <span>
        <b>{pieceName(theme, tier)}</b>
        <small>{waresOf(app.state).length ? t`New! ${people}, +1 joker` : people}</small>
      </span>
    </p>
  );
}

export const Overlay = ({ view }: { view: View }): VNode => (
  <>
    <CaptionLayer captions={view.board.effects.captions} />
    <GuidingHand view={view} />
    <Caution view={view} />
  </>
);
