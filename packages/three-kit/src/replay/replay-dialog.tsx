import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Button } from '../ui/button';
import { useKit } from '../ui/context';
import { Dialog } from '../ui/dialog';
import { formatNumber } from '../words/format';
import type { ReplayPlayer } from './replay-player';

function Controls({ player }: { player: ReplayPlayer }): VNode {
  const kit = useKit();
  const { isPlaying, isOver } = player;
  const done = player.done.value;
  const speed = formatNumber(player.speed.value);
  const resume = isOver ? t`Watch again` : t({ message: 'Play', context: 'go on showing a replay' });
  return (
    <div class="replay-controls">
      <Button
        look="round"
        icon="step"
        class="step-back"
        label={t`Step back`}
        disabled={!done}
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
      <Button look="round" icon="share" label={t`Share`} onPress={() => kit.show('share-replay')} />
    </div>
  );
}

/** A strip of controls. The replay itself plays on the board behind it. */
export function ReplayDialog({ player }: { player: ReplayPlayer }): VNode {
  const kit = useKit();
  const [done, total] = [player.done.value, player.total].map(formatNumber);
  const position = t`Move ${done} of ${total}`;
  return (
    <Dialog title={t`Replay`} class="replay">
      <div class="replay-track">
        <p>
          <bdi>{player.replay.name ?? t`Replay`}</bdi>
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
      <Controls player={player} />
      <p class="unseen" aria-live="polite">
        {!player.isPlaying && `${position}. ${player.done.value ? kit.notices.spoken.value : ''}`}
      </p>
    </Dialog>
  );
}
