import type { Quantiles } from '@puzzle/engine';
import { printable } from '@puzzle/engine/pack-cli';
import type { Simulation } from '../tools/simulate';
import type { Entry } from './read-entries';

const COLUMNS: readonly (readonly [heading: string, width: number])[] = [
  ['deals', 6],
  ['won', 5],
  ['95% range', 10],
  ['score', 21],
  ['score of wins', 21],
  ['spare moves', 12],
  ['moves played', 13],
];

const row = (bot: string, cells: readonly string[]): string =>
  `  ${bot.padEnd(9)}${cells.map((cell, index) => ` ${cell.padStart(COLUMNS[index][1])}`).join('')}`;

const percent = (rate: number): number => Math.round(rate * 100);

const quartiles = (values: Quantiles | null): string => (values ? `${values.p25}/${values.median}/${values.p75}` : '-');

export const TABLE_HEAD = `Figures in threes are the lower quartile, the median and the upper quartile.\n${row(
  'bot',
  COLUMNS.map(([heading]) => heading),
)}`;

function resultRow({
  bot,
  deals,
  winRate,
  score,
  winningScore,
  spareMoves,
  moves,
  capped,
  deadBoards,
}: Simulation<string>): string {
  const rate = winRate
    ? [`${percent(winRate.rate)}%`, `${percent(winRate.low)}-${percent(winRate.high)}%`]
    : ['-', 'endless'];
  const notes = `${capped ? `  ${capped} stopped by --max-moves` : ''}${deadBoards ? `  ${deadBoards} ended on a dead board` : ''}`;
  return row(bot, [String(deals), ...rate, ...[score, winningScore, spareMoves, moves].map(quartiles)]) + notes;
}

export const levelRows = ({ number, name, id }: Entry, results: readonly Simulation<string>[]): string =>
  [printable(`${number}. ${name} (${id})`), ...results.map(resultRow)].join('\n');
