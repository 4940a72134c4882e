/** Something struck in a line of notation. `at` and `length` count the line's tokens or bars, as it was read. */
export interface Step {
  symbol: string;
  at: number;
  length: number;
  level: number;
}

const MIDDLE_C = 60;
const LEVELS: Record<string, number> = { '!': 1.35, '?': 0.5 };

const tokensOf = (text: string): string[] => text.trim().split(/\s+/);

function readTokens(tokens: readonly (readonly [token: string, length: number])[]): Step[] {
  const steps: Step[] = [];
  let at = 0;
  let sounding: Step | undefined;
  for (const [token, length] of tokens) {
    if (token === '.') sounding = undefined;
    else if (token !== '-') {
      sounding = { symbol: token.replace(/[!?]$/, ''), at, length, level: LEVELS[token.slice(-1)] ?? 1 };
      steps.push(sounding);
    } else if (sounding) sounding.length += length;
    at += length;
  }
  return steps;
}

/** Reads a line with no bars, in which every token lasts 1. */
export const readSteps = (text: string): Step[] => readTokens(tokensOf(text).map((token) => [token, 1]));

export const countBars = (text: string): number => text.split('|').length;

/** Reads a line in which every bar lasts 1, shared equally between its tokens. */
export function readBars(text: string): Step[] {
  return readTokens(
    text.split('|').flatMap((bar) => {
      const tokens = tokensOf(bar);
      // Seven or nine tokens are a miscounted eight far more often than they are meant.
      if (288 % tokens.length || tokens.length === 9) throw new Error(`Uneven bar "${bar.trim()}"`);
      return tokens.map((token) => [token, 1 / tokens.length] as const);
    }),
  );
}

/** The MIDI numbers that a symbol stands for. `*` and the digits draw on `chord`. */
export function pitchesOf(symbol: string, chord: readonly number[] = []): number[] {
  return symbol.split('+').flatMap((name) => {
    if (name === 'x') return MIDDLE_C;
    if (chord.length && name === '*') return chord;
    if (chord.length && /^[1-9]\d?$/.test(name)) {
      const index = Number(name) - 1;
      return chord[index % chord.length] + 12 * Math.floor(index / chord.length);
    }
    const match = /^([A-G])([#b]?)(\d)$/.exec(name);
    if (!match) throw new Error(`Unknown note "${name}"`);
    const [, letter, accidental, octave] = match;
    return (
      12 * (Number(octave) + 1) + 'C D EF G A B'.indexOf(letter) + (accidental ? 'b #'.indexOf(accidental) - 1 : 0)
    );
  });
}
