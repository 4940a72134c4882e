import { gameConfig } from '../../config/game.ts';

export default gameConfig(new URL('.', import.meta.url));
