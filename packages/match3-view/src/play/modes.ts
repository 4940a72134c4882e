import { t } from '@lingui/core/macro';
import type { Content } from '@puzzle/three-kit';
import { translate } from '@puzzle/three-kit';
import type { Level } from './level';

/** Permanent, as is the prefix. */
export const TIMED_ID = 'two-minutes';
const RELAXED = 'relaxed:';
/** The level whose specials and scoring the timed mode has. Its config never changes. */
const TIMED_LIKE = 59;

export const relaxedId = (id: string): string => RELAXED + id;
export const levelIdIn = (relaxed: string): string => relaxed.slice(RELAXED.length);

function relaxed(level: Level): Level {
  const { moves, milestones, ...config } = level.config;
  const name = translate(level.name);
  return { ...level, id: relaxedId(level.id), name: t`Relaxed: ${name}`, config, stars: undefined, mode: 'relaxed' };
}

function timed({ config: { specials, scoring } }: Level): Level {
  const config = { colors: 5, specials, scoring, stoppable: true };
  return { id: TIMED_ID, name: t`Two Minutes`, chapter: 0, config, mode: 'timed' };
}

/** The modes that are made from a game's levels. */
export const modesFrom = (
  ids: readonly string[],
  load: (id: string) => Promise<Level>,
): Content<Level>['variants'] => ({
  has: (id) => id === TIMED_ID || (id.startsWith(RELAXED) && ids.includes(levelIdIn(id))),
  load: async (id) =>
    id === TIMED_ID ? timed(await load(ids[Math.min(TIMED_LIKE, ids.length - 1)])) : relaxed(await load(levelIdIn(id))),
});
