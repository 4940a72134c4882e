import { readdirSync, readFileSync } from 'node:fs';
import { createRules, unwrap } from '@puzzle/match3-core';
import * as plugIns from '@puzzle/match3-core/mechanics';
import { inPackOrder } from '../packages/three-kit/src/play/pack-order';

/** The rules that play any level of the three games. */
export const match3 = createRules({ mechanics: Object.values(plugIns) });

/** The plug-ins that take up a cell, as a block does. */
export const FIXTURES = Object.values(plugIns)
  .filter(({ layer }) => layer === 'fixture')
  .map(({ name }) => name);

export const MATCH3_GAMES = ['jewel-classic', 'fruity-party', 'diamond-dungeon'];

export function levelsOf(game) {
  const folder = new URL(`../apps/${game}/levels/`, import.meta.url);
  const packs = inPackOrder(readdirSync(folder));
  return packs.flatMap((file) => unwrap(match3.parsePack(readFileSync(new URL(file, folder), 'utf8'))).levels);
}

export const stateAfter = (state, move) => unwrap(match3.apply(state, move)).state;

export const pathOf = ({ tap, from, to }) => (tap ? [tap] : [from, to]).map(({ row, col }) => [row, col] as const);
