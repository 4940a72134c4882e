import { readdirSync, readFileSync } from 'node:fs';
import { apply, create, grade, type State, solve, unwrap } from '@puzzle/slide-core';

export interface PackLevel {
  readonly line: string;
  readonly moves: number;
  readonly board: string;
}

export const levelsIn = (file: string): PackLevel[] =>
  readFileSync(new URL(`../${file}`, import.meta.url), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => ({ line, moves: Number(line.split(' ')[0]), board: line.split(' ')[1] }));

export const PACK_FILES: string[] = readdirSync(new URL('../packs', import.meta.url)).sort();

export const PACKS: PackLevel[][] = PACK_FILES.map((file) => levelsIn(`packs/${file}`));

export const stateOf = ({ board }: PackLevel): State => unwrap(create({ board }));

/** What is wrong with some levels of a grade, given in the pack's order: a count, a grade, or that order. */
export function errorsIn(levels: readonly PackLevel[], gradeName: string): string[] {
  let before = 0;
  return levels.flatMap((level) => {
    const solution = unwrap(solve(stateOf(level)));
    const end = solution.reduce((state, move) => unwrap(apply(state, move)).state, stateOf(level));
    const graded = unwrap(grade(stateOf(level)));
    const errors = [
      end.status !== 'won' && 'is not won by its solution',
      end.moves !== level.moves && `takes ${end.moves} moves`,
      graded.grade !== gradeName && `is ${graded.grade}`,
      graded.difficulty < before && 'is easier than the level before',
    ];
    before = graded.difficulty;
    return errors.filter(Boolean).map((error) => `${level.line} ${error}`);
  });
}
