import { readdirSync, readFileSync } from 'node:fs';
import { unwrap } from '@puzzle/match3-core';
import { rules } from '../packages/match3-view/scripts/shipped-rules';
import { inPackOrder } from '../packages/match3-view/src/play/pack-order';

export const MATCH3_GAMES = ['jewel-classic', 'fruity-party', 'diamond-dungeon'];

export function levelsOf(game) {
  const folder = new URL(`../apps/${game}/levels/`, import.meta.url);
  const packs = inPackOrder(readdirSync(folder));
  return packs.flatMap((file) => unwrap(rules.parsePack(readFileSync(new URL(file, folder), 'utf8'))).levels);
}

export const stateAfter = (state, move) => unwrap(rules.apply(state, move)).state;

export const pathOf = ({ tap, from, to }) => (tap ? [tap] : [from, to]).map(({ row, col }) => [row, col] as const);
