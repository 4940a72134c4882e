// The rules with every plug-in that a game's levels may use, and with the bots and tools.
export { rules } from '@puzzle/match3-core/with-mechanics';
