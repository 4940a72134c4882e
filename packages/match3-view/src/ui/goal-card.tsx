import { plural, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Match3Board } from '../board/board-view';
import type { Match3App } from '../play/game';

/** How long the card stays at the start of a level, and for each goal when the player has asked for it. */
const GLANCE_MS = 2200;
const READING_MS = 3500;

/** The card that says what a level asks for. Any touch or key passes through it, and sends it away. */
export class GoalCard {
  /** Each showing is a new object. */
  readonly showing = signal<{ readonly explains: boolean; readonly ms: number } | undefined>(undefined);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly app: Match3App,
    private readonly board: Match3Board,
  ) {
    const options = { capture: true, signal: app.kit.lifetime };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => this.hide(), options);
    app.session.onOpen(() => this.announce());
    this.announce();
  }

  /** Says what each goal is. */
  explain(): void {
    const { goals } = this.app.state;
    this.show(true, READING_MS * goals.length);
    const lessons = goals.map((goal) => this.board.lessons.explainGoal(goal));
    this.app.kit.notices.say(lessons.map(({ name, text }) => t`${name}. ${text}`).join(' '));
  }

  private announce(): void {
    const { state, deal } = this.app;
    if (!state.moves && (state.goals.length || deal.mode === 'timed')) this.show(false, GLANCE_MS);
    else this.hide();
  }

  private show(explains: boolean, ms: number): void {
    this.hide();
    this.showing.value = { explains, ms };
    this.timer = setTimeout(() => this.hide(), ms);
  }

  private hide(): void {
    clearTimeout(this.timer);
    this.showing.value = undefined;
  }
}

function heading({ state: { movesLeft }, deal }: Match3App): string {
  if (deal.mode === 'timed') return t`Score all that you can. The clock starts at your first move.`;
  if (movesLeft === null) return t`Take as many moves as you like`;
  return deal.hard
    ? plural(movesLeft, { one: 'Hard level: # move', other: 'Hard level: # moves' })
    : plural(movesLeft, { one: 'In # move', other: 'In # moves' });
}

export function GoalCardView({
  card,
  app,
  board,
}: {
  card: GoalCard;
  app: Match3App;
  board: Match3Board;
}): VNode | null {
  const showing = card.showing.value;
  if (!showing || app.kit.screen) return null;
  const { explains, ms } = showing;
  return (
    <div
      key={showing}
      class={`goal-card ${explains ? 'explains' : ''} ${app.deal.hard ? 'hard' : ''}`}
      style={{ '--stay': `${ms}ms` }}
      aria-hidden="true"
    >
      {!explains && <h2>{heading(app)}</h2>}
      <ul>
        {app.state.goals.map((goal, index) => {
          const { name, text, picture } = board.lessons.explainGoal(goal);
          return (
            <li key={index}>
              <img src={picture()} alt="" />
              <b>{formatNumber(goal.left)}</b>
              {explains && (
                <p>
                  <b>{name}</b> {text}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
