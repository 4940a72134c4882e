export { gameConfig as default } from '../../config/game.ts';
