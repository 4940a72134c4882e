import { create, VERSION } from '@puzzle/slide-core';
import { type Campaign, firstDeal, type Kit, readLink } from '@puzzle/three-kit';
import { daily, type Level, levelOf } from '../levels';
import { solveInWorker } from '../solver/solve-in-worker';

/** The level for a `?board=` link, and what the player should be told about it. */
async function linkedBoard(board: string, campaign: Campaign<Level>): Promise<{ level?: Level; warning?: string }> {
  const state = create({ board });
  if (!state.ok) return { warning: `That link’s board is malformed: ${state.error.message}.` };
  if (state.value.status === 'won') return { warning: 'That link’s board is already solved.' };
  const level = levelOf(state.value);
  const known = campaign.levels[campaign.indexOf(level.id)];
  if (known) return { level: known };
  const solution = await solveInWorker(state.value);
  if (solution.ok) return { level: levelOf(state.value, solution.value.length) };
  const { code, message } = solution.error;
  return code === 'unsolvable'
    ? { warning: `In that link, ${message}.` }
    : { level, warning: `This board’s fewest moves are unknown: ${message}.` };
}

/** What the page opens on. */
export async function openingLevel(kit: Kit, campaign: Campaign<Level>): Promise<Level> {
  const { deal, complaint } = firstDeal({ campaign, daily }, kit, VERSION);
  if (complaint) kit.notices.warn(complaint);
  const board = kit.query.get('board');
  const link = readLink(kit.query, campaign.levels.length, VERSION);
  if (board === null || !link.ok) return deal;
  const { level, warning } = await linkedBoard(board, campaign);
  if (warning) kit.notices.warn(warning);
  const { version, scoreToBeat } = link.value;
  return level ? { ...level, version, scoreToBeat, linked: true } : deal;
}
