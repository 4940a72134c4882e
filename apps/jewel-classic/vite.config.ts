import { gameConfig } from '../../config/game.ts';
import { withThemeCheck } from '../../packages/match3-view/scripts/check-theme.ts';

const folder = new URL('.', import.meta.url);

export default withThemeCheck(folder, gameConfig(folder));
