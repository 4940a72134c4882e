import { create, formatBoard, type ParseOptions, parseBoards, readBoards, solve, unwrap } from '../src/index';

/** The boards of a text, each as its rows apart by spaces. */
export const boardsOf = (text: string, options?: ParseOptions): string[] =>
  unwrap(parseBoards(text, options)).map((config) => formatBoard(unwrap(create(config))).replaceAll('\n', ' '));

/** The solution of a text's first board, such as `B+2 A+2`. */
export const solutionOf = (text: string, options?: ParseOptions): string =>
  unwrap(solve(unwrap(create(unwrap(parseBoards(text, options))[0]))))
    .map(({ piece, by }) => `${piece}${by > 0 ? '+' : ''}${by}`)
    .join(' ');

export const readingOf = (text: string, options?: ParseOptions) => unwrap(readBoards(text, options))[0];

/** Lines from rows that are apart by spaces. */
export const lined = (rows: string): string => rows.replaceAll(' ', '\n');
