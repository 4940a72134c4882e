import { readdirSync, readFileSync } from 'node:fs';
import { apply, parsePack, unwrap } from '@puzzle/match3-core';
import { inPackOrder } from '../packages/match3-view/src/play/pack-order';

export const MATCH3_GAMES = ['jewel-classic', 'fruity-party', 'diamond-dungeon'];

export function levelsOf(game) {
  const folder = new URL(`../apps/${game}/levels/`, import.meta.url);
  const packs = inPackOrder(readdirSync(folder));
  return packs.flatMap((file) => unwrap(parsePack(readFileSync(new URL(file, folder), 'utf8'))).levels);
}

export const stateAfter = (state, move) => unwrap(apply(state, move)).state;

export const pathOf = ({ from, to }) => [from, to].map(({ row, col }) => [row, col] as const);
