// Writes dailies.txt in the folder of the app that is named: a level's id and a seed for each day.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { greedyWins } from './greedy-wins';
import { FIRST_LEVELS, readLevels } from './read-packs';

const WEEKS = 53;
/** The first levels only teach. */
const SKIPPED = 4;

const [app] = process.argv.slice(2);
const levels = readLevels(app).slice(SKIPPED, FIRST_LEVELS);
const band = Math.floor(levels.length / 7);

let seed = 1000;
const lines = Array.from({ length: WEEKS * 7 }, (_, day) => {
  // Each weekday goes round its own seventh of the levels, so a week climbs from Monday to Sunday.
  const weekday = day % 7;
  const { id, config } = levels[weekday * band + ((Math.floor(day / 7) + weekday) % band)];
  do seed++;
  while (!greedyWins(config, seed));
  return `${id} ${seed}\n`;
});
writeFileSync(join(app, 'dailies.txt'), lines.join(''));
