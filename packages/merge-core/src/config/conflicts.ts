import { buildingKind, chainOf, kindOf, PIECE_NAME, type Piece, pieceOf, tierOf } from '../piece';
import type { ByPiece, OpenSettings } from './config';

type Known = Pick<OpenSettings, 'tiers' | 'chains'>;

const quoted = (name: string): string => JSON.stringify(name.slice(0, 40));

/** Why a game cannot have this piece, if it cannot. The text follows the name of a field. */
export function whyUnknown(piece: Piece, { tiers, chains }: Known): string | undefined {
  const kind = kindOf(piece);
  const chain = chainOf(kind);
  if (!chain) return kind > tiers ? `must be at most ${tiers}, the top tier` : undefined;
  const top = chains?.[chain]?.populations.length;
  if (!top) return `is of the chain "${chain}", which config.chains does not have`;
  return tierOf(kind) > top ? `must be at most ${chain}${top}, the top of its chain` : undefined;
}

function* notRising(field: (index: number) => string, values: readonly number[]): Generator<string> {
  const index = values.findIndex((value, at) => at > 0 && value <= values[at - 1]);
  if (index >= 0) yield `${field(index)} must be more than the one before`;
}

function* unknownPiece(field: string, piece: Piece, known: Known): Generator<string> {
  const cause = whyUnknown(piece, known);
  if (cause) yield `${field} ${cause}`;
}

function* unknownNames(field: string, values: ByPiece | undefined, known: Known): Generator<string> {
  for (const name of Object.keys(values ?? {})) {
    if (PIECE_NAME.test(name)) yield* unknownPiece(`${field}.${name}`, name as Piece, known);
    else yield `${field} has ${quoted(name)}, which is not wildcard, remover, wanderer, or a chain's letter and a tier`;
  }
}

function* oddsConflicts(settings: OpenSettings): Generator<string> {
  const { odds, tiers } = settings;
  if (odds[0].from !== 0) yield 'odds[0].from must be 0';
  yield* notRising(
    (index) => `odds[${index}].from`,
    odds.map(({ from }) => from),
  );
  for (const [index, { weights, pieces }] of odds.entries()) {
    if (!weights.length) yield `odds[${index}].weights must not all be 0`;
    if (weights.length > tiers) yield `odds[${index}].weights must list at most ${tiers} tiers`;
    yield* unknownNames(`odds[${index}].pieces`, pieces, settings);
  }
}

function* goalConflicts(settings: OpenSettings): Generator<string> {
  for (const [index, goal] of settings.goals?.entries() ?? []) {
    if (!goal.count) yield `goals[${index}] needs a count, since the board has no rubble`;
    if (goal.type !== 'build') continue;
    if (goal.chain !== undefined && !Object.hasOwn(settings.chains ?? {}, goal.chain))
      yield `goals[${index}].chain is ${quoted(goal.chain)}, which config.chains does not have`;
    else yield* unknownPiece(`goals[${index}].tier`, pieceOf(buildingKind(goal.tier, goal.chain)), settings);
  }
}

/** Each way in which the fields disagree, as text that starts with a field's name. */
export function* conflictsIn(settings: OpenSettings): Generator<string, void> {
  const { tiers, populations, queue, jokerPrices, chains = {}, prices, trapped } = settings;
  if (populations.length !== tiers) yield `populations must list ${tiers} tiers, not ${populations.length}`;
  for (const [name, chain] of Object.entries(chains)) {
    if (!/^[a-z]$/.test(name)) yield `chains has ${quoted(name)}, but a chain's name is one small letter`;
    yield* notRising((index) => `chains.${name}.populations[${index}]`, chain.populations);
  }
  for (const [index, piece] of queue.entries()) yield* unknownPiece(`queue[${index}]`, piece, settings);
  if (jokerPrices.length > tiers) yield `jokerPrices must list at most ${tiers} tiers`;
  yield* notRising((index) => `populations[${index}]`, populations);
  yield* notRising((index) => `jokerPrices[${index}]`, jokerPrices);
  yield* oddsConflicts(settings);
  yield* unknownNames('prices', prices, settings);
  if (trapped && kindOf(trapped) < 0) yield `trapped must be a building, not "${trapped}"`;
  if (trapped) yield* unknownPiece('trapped', trapped, settings);
  yield* goalConflicts(settings);
}
