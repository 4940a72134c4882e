import { plural, t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { Button, Counter, formatNumber, Icon, MuteButton } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { takesBoosters } from '../boosters/boosted-games';
import { directionName, goalName } from '../play/speech';
import type { GoalProgress } from '../rules-types';
import { meterShare, STAR_PLACES, shareBetween } from './meter-share';
import type { View } from './view';

const FEW_MOVES = 5;

const levelNumber = (number: number): string => t`Level ${number}`;

/** Each goal as a picture and what it still lacks. A score goal shows its target, unless `lacking`. */
export function Goals({
  view,
  goals,
  lacking,
}: {
  view: View;
  goals: readonly GoalProgress[];
  lacking?: boolean;
}): VNode {
  return (
    <ul class="goals">
      {goals.map((goal, index) => {
        const count = goal.type === 'score' && !lacking ? goal.target : goal.left;
        return (
          <li key={index} class={goal.type === 'score' ? 'points' : undefined}>
            <img
              key={count}
              src={view.board.picture.pictures.ofGoal(goal)}
              alt={goalName(view.theme, goal, view.app.deal.config)}
            />
            {goal.left ? (
              <b>{formatNumber(count)}</b>
            ) : (
              <b role="img" aria-label={t`done`}>
                <Icon name="check" />
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Progress toward three stars, or in endless play toward more moves. */
function Meter({ view }: { view: View }): VNode | null {
  const { score, milestone, goals } = view.board.totals;
  const { stars, custom } = view.app.deal;
  const next = milestone.value;
  if (custom || !(next || stars)) return null;
  const share = stars
    ? meterShare(goals.value, score.value, stars)
    : shareBetween(score.value, next?.from ?? 0, next?.to ?? 0);
  return (
    <div class="meter" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
      {stars &&
        STAR_PLACES.map((place) => (
          <i key={place} class={share >= place ? 'earned' : undefined} style={{ left: `${place * 100}%` }}>
            <Icon name="star" />
          </i>
        ))}
    </div>
  );
}

function Gravity({ view }: { view: View }): VNode | null {
  const { gravity, nextTurn } = view.app.state;
  if (!nextTurn && gravity === 'down') return null;
  const moves = nextTurn?.moves ?? 0;
  return (
    <p class="gravity">
      {nextTurn ? t({ message: 'Next', context: 'the next way that pieces will fall' }) : t`Falls`}
      <i class={nextTurn?.gravity ?? gravity} role="img" aria-label={directionName(nextTurn?.gravity ?? gravity)}>
        <Icon name="arrow" />
      </i>
      {nextTurn && t`in ${moves}`}
    </p>
  );
}

function Aims({ view }: { view: View }): VNode {
  const { goals, milestone } = view.board.totals;
  const next = milestone.value;
  const { deal, kit } = view.app;
  if (deal.mode === 'timed') {
    return (
      <div class="plate aims">
        <small>{t`Your best`}</small>
        <b>{formatNumber(kit.progress.bestScore(deal.id) ?? 0)}</b>
      </div>
    );
  }
  if (next && !goals.value.length) {
    const moves = view.app.deal.config.milestones?.moves ?? 0;
    return (
      <div class="plate aims">
        <small>{plural(moves, { one: '+# move at', other: '+# moves at' })}</small>
        <b>{formatNumber(next.to)}</b>
      </div>
    );
  }
  return (
    <div class={`plate aims of-${goals.value.length}`}>
      <small>{t`Target`}</small>
      <Goals view={view} goals={goals.value} />
      <button type="button" aria-label={t`Explain the targets`} onClick={() => view.extras.value?.goalCard.explain()} />
    </div>
  );
}

function Moves({ view }: { view: View }): VNode {
  const left = view.board.totals.movesLeft.value;
  const clock = view.app.deal.mode === 'timed' && !view.app.session.watched.value && view.extras.value?.clock;
  if (clock) return clock;
  return (
    <p class={`plate moves ${left !== null && left <= FEW_MOVES ? 'few' : ''}`}>
      <small>{left === null ? t`Moves` : t`Moves left`}</small>
      <Counter hud="moves" value={left ?? view.app.state.moves} />
    </p>
  );
}

/** It gives the score to beat from a shared link, until that is beaten. */
function ScoreHeading({ view: { app, board } }: { view: View }): VNode {
  const { scoreToBeat } = app.deal;
  if (scoreToBeat === undefined || board.totals.score.value > scoreToBeat) return <small>{t`Score`}</small>;
  const score = formatNumber(scoreToBeat);
  return <small class="to-beat">{t`Beat ${score}`}</small>;
}

const Score = ({ view }: { view: View }): VNode => (
  <div class="plate score">
    <ScoreHeading view={view} />
    <Counter hud="score" value={view.board.totals.score.value} />
    <Meter view={view} />
  </div>
);

export const Hud = ({ view }: { view: View }): VNode => (
  <>
    <p class="level-name">
      {view.app.index >= 0 && <b>{levelNumber(view.app.index + 1)}</b>} <bdi>{translate(view.app.deal.name)}</bdi>
    </p>
    <Aims view={view} />
    <Moves view={view} />
    <Score view={view} />
    <Gravity view={view} />
  </>
);

/** It keeps its room while the boosters are being downloaded, so that the board does not shift. */
function BoosterPlace({ view }: { view: View }): VNode | null {
  return takesBoosters(view.app.deal) ? <div class="boosters">{view.extras.value?.bar}</div> : null;
}

export const Dock = ({ view }: { view: View }): VNode => (
  <>
    <BoosterPlace view={view} />
    <Button icon="home" label={t`Menu`} onPress={() => view.app.kit.show('menu')} />
    <Button icon="restart" label={t`Restart`} onPress={() => view.app.turns.askToRestart()} />
    <MuteButton />
  </>
);
