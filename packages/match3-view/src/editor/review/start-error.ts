import type { Match3Rules } from '../../play/rules';
import type { Config } from '../../rules-types';
import type { Draft } from '../draft/draft';

export type StartRules = Pick<Match3Rules, 'create' | 'legalMoves' | 'apply'>;

/** The deal that decides whether a level can start, and that its link opens. */
export const FIRST_SEED = 1;
const TRIED_MOVES = 4;
/** In one move. Three colours give about 20 and a maze of teleporters many more. A win also fires its spare moves. */
const MAX_WAVES = { playing: 40, lost: 40, won: 200 };

/** A player's own level has no boosters and no clock, whatever its pack says. */
export function playableConfig({ config }: Draft): Config {
  const { boosters: _boosters, stoppable: _stoppable, ...rest } = config;
  return rest;
}

/** Why this deal cannot be played, if it cannot. It tries a few moves, so it also finds cascades that barely end. */
export function startError(
  rules: StartRules,
  config: Config,
  seed: number,
): 'unplayable' | 'teleporter-loop' | 'too-slow' | undefined {
  const dealt = rules.create(config, seed);
  if (!dealt.ok) return dealt.error.code === 'teleporter-loop' ? 'teleporter-loop' : 'unplayable';
  let state = dealt.value;
  if (state.status !== 'playing') return 'unplayable';
  for (let tried = 0; tried < TRIED_MOVES; tried++) {
    const [move] = rules.legalMoves(state);
    if (!move) break;
    const step = rules.apply(state, move);
    if (!step.ok) return 'unplayable';
    state = step.value.state;
    const waves = step.value.events.filter(({ type }) => type === 'cleared').length;
    if (waves > MAX_WAVES[state.status]) return 'too-slow';
  }
  return undefined;
}
