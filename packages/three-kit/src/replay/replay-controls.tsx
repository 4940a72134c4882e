import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../ui/button';
import { useKit } from '../ui/context';
import { formatNumber } from '../words/format';
import type { ReplayPlayer } from './replay-player';

export interface ReplayControlsProps {
  readonly player: ReplayPlayer;
  /** Stands beside the slider. */
  readonly name: string;
  /** What a screen reader hears of a position that is paused on. By default, the move that led to it. */
  readonly speech?: string;
  /** One more round button. */
  readonly children?: ComponentChildren;
}

function Buttons({ player, children }: Pick<ReplayControlsProps, 'player' | 'children'>): VNode {
  const { isPlaying, isOver } = player;
  const speed = formatNumber(player.speed.value);
  const resume = isOver ? t`Watch again` : t({ message: 'Play', context: 'go on showing a replay' });
  return (
    <div class="replay-controls">
      <Button
        look="round"
        icon="step"
        class="step-back"
        label={t`Step back`}
        disabled={!player.done.value}
        onPress={() => player.goTo(player.done.value - 1)}
      />
      <Button
        look="round"
        class="primary"
        icon={isPlaying ? 'pause' : isOver ? 'restart' : 'play'}
        label={isPlaying ? t`Pause` : resume}
        onPress={() => (isPlaying ? player.pause() : player.play())}
      />
      <Button look="round" icon="step" label={t`Step`} disabled={isOver} onPress={() => player.step()} />
      <Button look="round" class="speed" label={t`Speed: ×${speed}`} onPress={() => player.nextSpeed()}>
        ×{speed}
      </Button>
      {children}
    </div>
  );
}

/**
 * Fills a `Dialog` of the class `replay`, which is a strip under the board. It takes the dock's place on a screen whose
 * name ends in `replay`.
 */
export function ReplayControls({ player, name, speech, children }: ReplayControlsProps): VNode {
  const { notices } = useKit();
  const [done, total] = [player.done.value, player.total].map(formatNumber);
  const position = t`Move ${done} of ${total}`;
  return (
    <>
      <div class="replay-track">
        <p>
          <bdi>{name}</bdi>
          <small aria-hidden="true">{`${done}/${total}`}</small>
        </p>
        <input
          type="range"
          max={player.total}
          value={player.done.value}
          style={{ '--share': player.done.value / (player.total || 1) }}
          aria-label={t`Position in the replay`}
          aria-valuetext={position}
          onInput={({ currentTarget }) => player.goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <Buttons player={player}>{children}</Buttons>
      <p class="unseen" aria-live="polite">
        {!player.isPlaying && `${position}. ${speech ?? (player.done.value ? notices.spoken.value : '')}`}
      </p>
    </>
  );
}
