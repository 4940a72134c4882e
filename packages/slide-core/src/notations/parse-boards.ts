import { fail, ok, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { type Config, choicesShape } from '../config';
import { type Exit, MAX_SIDE, MIN_SIDE } from '../lot';
import type { Doubt } from './choose-hero';
import { type Found, NOTATION_NAMES, type Notation } from './draft';
import { findBoards } from './find-boards';
import { settle } from './settle';

export interface ParseOptions {
  /** The hero of every board. */
  readonly hero?: string | undefined;
  /** The exit of every board that marks none. */
  readonly exit?: Exit | undefined;
  /** The side of every board that is a table or a list of vehicles. */
  readonly size?: number | undefined;
}

/** One board of a text, and how it was read. */
export interface BoardReading {
  /** Where it starts, from 1. */
  readonly line: number;
  readonly notation: Notation;
  /** An error names the line and the notation. */
  readonly config: Result<Config>;
  /** What was assumed, in English. */
  readonly notes: readonly string[];
  /** Set if the hero may be another. The config then has the first of the two. */
  readonly doubt?: Doubt | undefined;
  /** The numbers that the text states beside the board. They are not checked. */
  readonly moves?: number | undefined;
  readonly positions?: number | undefined;
}

const optionsSchema = (): z.ZodMiniType<ParseOptions> =>
  z.strictObject({ ...choicesShape, size: z.optional(z.int().check(z.minimum(MIN_SIDE), z.maximum(MAX_SIDE))) });

/** Where a board is, for a message. Boards that share a line, as in JSON, are told apart by their number. */
export function placeOf(
  boards: readonly { readonly line: number }[],
  index: number,
  line = boards[index].line,
): string {
  const isShared = [boards[index - 1], boards[index + 1]].some((other) => other?.line === boards[index].line);
  return isShared ? `line ${line}, board ${index + 1}` : `line ${line}`;
}

function readingOf({ draft, ...found }: Found, place: string, options: ParseOptions): BoardReading {
  const settled = draft.ok ? settle(draft.value, options) : draft;
  if (settled.ok) return { ...found, ...settled.value, config: ok(settled.value.config) };
  const where = `${place}: read as ${NOTATION_NAMES[found.notation]}`;
  return { ...found, notes: [], config: fail(settled.error.code, `${where}, ${settled.error.message}`) };
}

/** Every board in a text, with its notation and all that was assumed. A bad board does not hide the others. */
export function readBoards(text: string, options: ParseOptions = {}): Result<BoardReading[]> {
  if (typeof text !== 'string') return fail('invalid-board', 'the boards must be given as text');
  const checked = validate(optionsSchema(), options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  const found = findBoards(text, checked.value);
  if (!found.ok) return found;
  return ok(found.value.map((each, at, all) => readingOf(each, placeOf(all, at, each.draft.faultLine), checked.value)));
}

/**
 * The config of every board in a text, in any known notation. A config has `hero` if that is not the usual `X` or `A`.
 * It fails at the first board that is bad, or whose hero is in doubt.
 */
export function parseBoards(text: string, options: ParseOptions = {}): Result<Config[]> {
  const readings = readBoards(text, options);
  if (!readings.ok) return readings;
  const configs: Config[] = [];
  for (const [at, { config, doubt }] of readings.value.entries()) {
    if (!config.ok) return config;
    if (doubt) return fail('doubtful-hero', `${placeOf(readings.value, at)}: ${doubt.message}: set the option hero`);
    configs.push(config.value);
  }
  return ok(configs);
}
