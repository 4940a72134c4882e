import type { Rate } from '@puzzle/engine';
import { BOT_NAMES, type BotName as OwnBot } from '../bots/create-bot';
import type { Simulation } from './simulate';

export interface LevelReport<Name = OwnBot> {
  /** The number to show beside its name. */
  readonly number: number;
  readonly name: string;
  readonly results: readonly Simulation<Name>[];
}

export interface PackReport<Name = OwnBot> {
  readonly name: string;
  readonly levels: readonly LevelReport<Name>[];
}

const BOTS = [...BOT_NAMES, 'custom'] as const;
type BotName = (typeof BOTS)[number];

/** Colours that colour-blind readers can tell apart, each with its own dashes. */
const STYLES: Record<BotName, { color: string; dashes: string }> = {
  random: { color: '#d55e00', dashes: '2 4' },
  greedy: { color: '#0072b2', dashes: 'none' },
  lookahead: { color: '#009e73', dashes: '7 4' },
  custom: { color: '#cc79a7', dashes: '9 3 2 3' },
};

const LEFT = 72;
const RIGHT = 28;
const TOP = 104;
const PLOT_HEIGHT = 320;
const BELOW = 164;
const MIN_PLOT_WIDTH = 720;
const MIN_STEP = 18;
const LONGEST_NAME = 22;
const LETTER_WIDTH = 7;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML cannot hold control characters or half a surrogate pair, even as entities. */
const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => ENTITIES[sign]).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');

function shortened(text: string, length: number): string {
  const letters = [...text];
  return escaped(letters.length > length ? `${letters.slice(0, Math.max(0, length - 1)).join('')}…` : text);
}

const tenths = (value: number): number => Math.round(value * 10) / 10;
const yOf = (rate: number): number => tenths(TOP + (1 - rate) * PLOT_HEIGHT);
const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

interface Point extends Rate {
  readonly x: number;
  readonly name: string;
}

function stroke(bot: BotName): string {
  const { color, dashes } = STYLES[bot];
  return `fill="none" stroke="${color}" stroke-width="2" stroke-dasharray="${dashes}" stroke-linecap="round" stroke-linejoin="round"`;
}

function band(bot: BotName, points: readonly Point[]): string {
  // A lone level would have a band of no width.
  const edge =
    points.length > 1 ? points : points.flatMap((point) => [-8, 8].map((side) => ({ ...point, x: point.x + side })));
  const outline = [
    ...edge.map(({ x, high }) => `${x},${yOf(high)}`),
    ...edge.toReversed().map(({ x, low }) => `${x},${yOf(low)}`),
  ];
  return `<polygon points="${outline.join(' ')}" fill="${STYLES[bot].color}" fill-opacity="0.14"/>`;
}

function curve(bot: BotName, points: readonly Point[]): string[] {
  const dot = ({ x, name, rate, low, high }: Point): string => {
    const title = `${escaped(name)}, ${bot}: ${percent(rate)} (${percent(low)} to ${percent(high)})`;
    return `<circle cx="${x}" cy="${yOf(rate)}" r="3.2" fill="${STYLES[bot].color}" stroke="#fff"><title>${title}</title></circle>`;
  };
  return [
    `<polyline points="${points.map(({ x, rate }) => `${x},${yOf(rate)}`).join(' ')}" ${stroke(bot)}/>`,
    ...points.map(dot),
  ];
}

function chapters(packs: readonly PackReport<string>[], step: number): string[] {
  let first = 0;
  return packs.map(({ name, levels }, index) => {
    const [x, width] = [tenths(LEFT + first * step), tenths(levels.length * step)];
    first += levels.length;
    const shade = `<rect x="${x}" y="${TOP - 28}" width="${width}" height="${PLOT_HEIGHT + 28}" fill="${index % 2 ? '#eceff4' : '#f7f8fa'}"/>`;
    const label = shortened(name, Math.floor(width / LETTER_WIDTH));
    return `${shade}<text x="${tenths(x + width / 2)}" y="${TOP - 11}" text-anchor="middle" font-weight="600">${label}</text>`;
  });
}

const gridLines = (right: number): string[] =>
  [0, 0.25, 0.5, 0.75, 1].map(
    (rate) =>
      `<path d="M${LEFT} ${yOf(rate)}H${right}" stroke="#d5dae1"/><text x="${LEFT - 8}" y="${yOf(rate) + 4}" text-anchor="end">${percent(rate)}</text>`,
  );

function legend(bots: readonly BotName[], right: number): string[] {
  return bots.map((bot, index) => {
    const x = right - (bots.length - index) * 108;
    return `<path d="M${x} 30h28" ${stroke(bot)}/><text x="${x + 35}" y="34">${bot}</text>`;
  });
}

const listOf = <T>(list: readonly T[] | undefined): T[] =>
  Array.isArray(list) ? list.filter((each) => each && typeof each === 'object') : [];
const textOf = (name: unknown): string => (typeof name === 'string' ? name : '');
const numberOf = (value: unknown): number => (typeof value === 'number' ? value : 0);

/** What can be drawn of anything that an untyped caller passes. */
const drawable = (packs: readonly PackReport<string>[]): PackReport<string>[] =>
  listOf(packs).map((pack) => ({
    name: textOf(pack.name),
    levels: listOf(pack.levels).map(({ number, name, results }) => ({
      number: numberOf(number),
      name: textOf(name),
      results: listOf(results).map(({ winRate, ...result }) => ({
        ...result,
        deals: numberOf(result.deals),
        winRate: winRate && { rate: numberOf(winRate.rate), low: numberOf(winRate.low), high: numberOf(winRate.high) },
      })),
    })),
  }));

/** An SVG chart of each bot's win rate over the levels in order, with its 95% interval as a band. */
export function difficultyCurve(reports: readonly PackReport<string>[]): string {
  const packs = drawable(reports);
  const levels = packs.flatMap((pack) => pack.levels);
  const plotWidth = Math.max(MIN_PLOT_WIDTH, levels.length * MIN_STEP);
  const step = plotWidth / Math.max(1, levels.length);
  const [width, height] = [LEFT + plotWidth + RIGHT, TOP + PLOT_HEIGHT + BELOW];
  const xOf = (index: number): number => tenths(LEFT + (index + 0.5) * step);
  const pointsOf = (bot: BotName): Point[] =>
    levels.flatMap(({ name, results }, index) => {
      const winRate = results.find((result) => result.bot === bot)?.winRate;
      return winRate ? [{ ...winRate, name, x: xOf(index) }] : [];
    });
  const bots = BOTS.filter((bot) => pointsOf(bot).length);
  const dealsOf = (bot: BotName): number | undefined =>
    levels.flatMap(({ results }) => results).find((result) => result.bot === bot)?.deals;
  const method = `Bands are 95% Wilson intervals. Deals a level: ${bots.map((bot) => `${bot} ${dealsOf(bot)}`).join(', ')}.`;

  const labels = levels.map(({ number, name, results }, index) => {
    const endless = results.some(({ winRate }) => !winRate);
    const note = endless
      ? `<text transform="translate(${xOf(index) + 4} ${yOf(0.5)}) rotate(-90)" text-anchor="middle" fill="#6b7480">endless</text>`
      : '';
    return `${note}<text transform="translate(${xOf(index) + 4} ${yOf(0) + 12}) rotate(-65)" text-anchor="end" font-size="11">${shortened(name, LONGEST_NAME)} <tspan font-weight="600">${Number(number)}</tspan></text>`;
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="#2b323c">`,
    '<title>Win rate by level</title>',
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<text x="${LEFT}" y="36" font-size="20" font-weight="700">Win rate by level</text>`,
    `<text x="${LEFT}" y="57" fill="#6b7480">${bots.length ? method : 'No level has a goal.'}</text>`,
    ...legend(bots, LEFT + plotWidth),
    ...chapters(packs, step),
    ...gridLines(LEFT + plotWidth),
    ...bots.map((bot) => band(bot, pointsOf(bot))),
    ...bots.flatMap((bot) => curve(bot, pointsOf(bot))),
    ...labels,
    '</svg>\n',
  ].join('\n');
}
