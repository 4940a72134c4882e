// What the commands that read packs of levels have in common.
export { checkLevels } from './check-levels';
export { chosenBots, loadBot, loadModule } from './load-module';
export { type Entry, headingOf, LEVEL_FLAGS, readLevels } from './read-levels';
export { readTuneFlags, TUNE_FLAGS, tuneLevels } from './tune-levels';
export { count, printable } from './wording';
