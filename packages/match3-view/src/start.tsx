import { startKit } from '@puzzle/three-kit';
import { mountPage } from '@puzzle/three-kit/ui';
import { createCamera } from './picture/board-view';
import { Controls } from './play/controls';
import { Match3 } from './play/match3';
import type { SoundName } from './sound/names';
import type { Theme } from './theme';
import { App } from './ui/app';

/** Runs a whole match-3 game on this page. */
export async function startMatch3(theme: Theme): Promise<void> {
  const kit = startKit<SoundName>({ game: theme.game, camera: createCamera(), sounds: theme.sounds });
  if (!kit) return;
  const game = new Match3(kit, theme);
  await mountPage(kit, <App game={game} controls={new Controls(game)} />);
  game.begin();
}
