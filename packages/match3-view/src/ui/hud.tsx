import type { GoalProgress } from '@puzzle/match3-core';
import { Button, Counter, formatNumber, Icon, MuteButton } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Match3 } from '../play/match3';
import { goalName } from '../play/words';
import { meterShare } from './meter-share';

const FEW_MOVES = 5;

/** Each goal as a picture and what it still lacks. A score goal shows its target, unless `lacking`. */
export function Goals({
  game,
  goals,
  lacking,
}: {
  game: Match3;
  goals: readonly GoalProgress[];
  lacking?: boolean;
}): VNode {
  return (
    <ul class="goals">
      {goals.map((goal) => {
        const count = goal.type === 'score' && !lacking ? goal.target : goal.left;
        return (
          <li key={goal.color ?? goal.type} class={goal.type}>
            <img
              key={count}
              src={game.view.pictures.of(goal.color ?? (goal.type as 'score'))}
              alt={goalName(game.theme, goal)}
            />
            {goal.left ? (
              <b>{formatNumber(count)}</b>
            ) : (
              <b role="img" aria-label="done">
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
function Meter({ game }: { game: Match3 }): VNode {
  const { score, milestone, goals } = game.tally;
  const next = milestone.value;
  const [two, three] = game.level.stars ?? [0, 0];
  const first = goals.value.find(({ type }) => type === 'score')?.target ?? two / 2;
  const marks = next ? [next.to] : [first, two, three];
  const won = goals.value.every(({ left }) => left === 0);
  return (
    <div class="meter" aria-hidden="true">
      <span style={{ width: `${meterShare(score.value, next?.from ?? 0, marks) * 100}%` }} />
      {!next &&
        marks.map((mark, star) => (
          <i
            key={star}
            class={(star ? score.value >= mark : won || score.value >= mark) ? 'earned' : undefined}
            style={{ left: `${((star + 1) / marks.length) * 100}%` }}
          >
            <Icon name="star" />
          </i>
        ))}
    </div>
  );
}

function Gravity({ game }: { game: Match3 }): VNode | null {
  const { gravity, nextTurn } = game.state;
  if (!nextTurn && gravity === 'down') return null;
  return (
    <p class="gravity">
      {nextTurn ? 'Next' : 'Falls'}
      <i class={nextTurn?.gravity ?? gravity} role="img" aria-label={nextTurn?.gravity ?? gravity}>
        <Icon name="arrow" />
      </i>
      {nextTurn && `in ${nextTurn.moves}`}
    </p>
  );
}

function Aims({ game }: { game: Match3 }): VNode {
  const { goals, milestone } = game.tally;
  const next = milestone.value;
  if (next) {
    return (
      <div class="plate aims">
        <small>+{game.level.config.milestones?.moves} moves at</small>
        <b>{formatNumber(next.to)}</b>
      </div>
    );
  }
  return (
    <div class="plate aims">
      <small>Target</small>
      <Goals game={game} goals={goals.value} />
    </div>
  );
}

function Moves({ game }: { game: Match3 }): VNode {
  const left = game.tally.movesLeft.value;
  return (
    <p class={`plate moves ${left !== null && left <= FEW_MOVES ? 'few' : ''}`}>
      <small>{left === null ? 'Moves' : 'Moves left'}</small>
      <Counter hud="moves" value={left ?? game.state.moves} />
    </p>
  );
}

const Score = ({ game }: { game: Match3 }): VNode => (
  <div class="plate score">
    <small>Score</small>
    <Counter hud="score" value={game.tally.score.value} />
    <Meter game={game} />
  </div>
);

export const Hud = ({ game }: { game: Match3 }): VNode => (
  <>
    <p class="level-name">
      {game.index >= 0 && <b>Level {game.index + 1}</b>} {game.level.name}
    </p>
    <Aims game={game} />
    <Moves game={game} />
    <Score game={game} />
    <Gravity game={game} />
  </>
);

export const Dock = ({ game }: { game: Match3 }): VNode => (
  <>
    <Button icon="home" label="Menu" onPress={() => game.kit.show('menu')} />
    <Button icon="restart" label="Restart" onPress={() => game.askToRestart()} />
    <MuteButton />
  </>
);
