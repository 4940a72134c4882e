import { t } from '@lingui/core/macro';
import { dateInWords, dateOf, translate } from '@puzzle/three-kit';
import { EditorIcon } from '@puzzle/three-kit/editor';
import { Button, Counter, formatNumber, MuteButton, Stars } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { ISOMETRIC } from '../picture/camera';
import { bestMoves } from '../play/best-win';
import type { View } from './view';

function signOf({ app, board, theme }: View): [title: string, subtitle: string] {
  const date = dateOf(app.deal.id);
  const { grade, indexInGrade = app.index } = app.deal;
  const [number, size] = [indexInGrade + 1, formatNumber(app.state.size)];
  if (date) return [translate(theme.daily), dateInWords(date)];
  return number
    ? [t`Level ${number}`, translate((grade === undefined ? theme.chapters[board.chapter] : theme.grades[grade]).name)]
    : [app.deal.name ?? t`Custom board`, `${size} × ${size}`];
}

export function Hud({ view }: { view: View }): VNode {
  const { settings, progress } = view.app.kit;
  const { deal, state } = view.app.session.game;
  const target = deal.scoreToBeat ?? bestMoves(progress, deal);
  const [title, subtitle] = signOf(view);
  const isometric = settings.isOn(ISOMETRIC);
  return (
    <>
      <Button
        look="round"
        label={isometric ? t`Top-down view` : t`Isometric view`}
        icon={isometric ? 'grid' : 'cube'}
        onPress={() => settings.setSwitch(ISOMETRIC, !isometric)}
      />
      <div class={`sign level-sign ${dateOf(deal.id) ? 'daily-sign' : ''}`}>
        <b class={view.app.deal.name && 'own-name'} dir="auto">
          {title}
        </b>
        <small>{subtitle}</small>
      </div>
      <MuteButton />
      <div class="meter">
        <p>
          <small>{t`Fewest`}</small>
          <b>{deal.optimum ? formatNumber(deal.optimum) : '?'}</b>
        </p>
        <p class="moves">
          <small>{t`Moves`}</small>
          <Counter hud="moves" value={state.moves} />
          {!deal.custom && <Stars count={view.board.outlook.stars} />}
        </p>
        <p>
          <small>{deal.scoreToBeat === undefined ? t`Your best` : t`To beat`}</small>
          <b>{target === undefined ? '–' : formatNumber(target)}</b>
        </p>
      </div>
    </>
  );
}

export function Dock({ view: { app, board } }: { view: View }): VNode {
  const { kit, session, turns } = app;
  const trial = kit.screens.detour.value;
  return (
    <>
      {trial ? (
        <Button look="tile" label={t`Editor`} onPress={() => trial.leave()}>
          <EditorIcon name="pencil" />
        </Button>
      ) : (
        <>
          <Button look="tile" icon="home" label={t`Home`} onPress={() => kit.show('menu')} />
          <Button look="tile" icon="map" label={t`Levels`} onPress={() => kit.show('levels')} />
        </>
      )}
      <Button look="tile" icon="undo" label={t`Undo`} disabled={!session.canUndo} onPress={() => turns.undo()} />
      <Button look="tile" icon="restart" label={t`Restart`} onPress={() => turns.askToRestart()} />
      <Button
        look="tile"
        icon="hint"
        label={t`Hint`}
        class={board.hints.thinking.value ? 'hint thinking' : 'hint'}
        onPress={() => board.hints.request()}
      />
    </>
  );
}
