import './extras.css';
import { chaptersOf } from '@puzzle/three-kit';
import type { VNode } from 'preact';
import type { Match3Board } from '../board/board-view';
import { BoosterBar, BoosterPrompt } from '../boosters/booster-bar';
import type { BoosterLooks } from '../boosters/booster-looks';
import { Boosters } from '../boosters/boosters';
import { chestsOf } from '../boosters/chests';
import { HammerSwing } from '../boosters/hammer-swing';
import { Stock } from '../boosters/stock';
import type { Match3App } from '../play/game';
import { runClock } from '../play/run-clock';
import type { Theme } from '../theme';
import { ClockPlate } from './clock-plate';
import { GoalCard, GoalCardView } from './goal-card';

/** What a board has beyond its first move: boosters, the goal card and the clock. It is downloaded once it is playable. */
export interface Extras {
  readonly boosters: Boosters;
  readonly goalCard: GoalCard;
  readonly bar: VNode;
  readonly prompt: VNode;
  readonly overlay: VNode;
  readonly clock: VNode;
}

export function extrasOf(app: Match3App, board: Match3Board, theme: Theme, looks: BoosterLooks): Extras {
  const stock = new Stock(app.kit.progress, app.campaign, chestsOf(chaptersOf(theme.packs)));
  const boosters = new Boosters(app, stock, looks);
  const goalCard = new GoalCard(app, board);
  const Overlay = (): VNode => (
    <>
      <GoalCardView card={goalCard} app={app} board={board} />
      <HammerSwing boosters={boosters} grid={board.picture.grid.value} />
    </>
  );
  return {
    boosters,
    goalCard,
    bar: <BoosterBar boosters={boosters} />,
    prompt: <BoosterPrompt boosters={boosters} />,
    overlay: <Overlay />,
    clock: <ClockPlate clock={runClock(app)} />,
  };
}
