import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

async function* upTo(maxBytes: number, source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of source) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new Error(`it is over the limit of ${maxBytes.toLocaleString('en')} bytes`);
    yield chunk;
  }
}

/** The UTF-8 text of a file, or of standard input for `-`. */
export async function readInput(path: string, maxBytes: number): Promise<string> {
  try {
    return await text(Readable.from(upTo(maxBytes, path === '-' ? process.stdin : createReadStream(path))));
  } catch (error) {
    throw new Error(`cannot read ${path === '-' ? 'standard input' : path}: ${(error as Error).message}`);
  }
}

/** The value of a flag such as `--seed`, which must lie from `min` to `max`. */
export function wholeNumber(flag: string, value: string, min: number, max: number): number {
  const number = /^\d+$/.test(value) ? Number(value) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new Error(`${flag} must be a whole number from ${min} to ${max}, not "${value}"`);
}

export const optionalNumber = (
  flag: string,
  value: string | undefined,
  min: number,
  max: number,
): number | undefined => (value === undefined ? undefined : wholeNumber(flag, value, min, max));

/** The choices that a repeatable flag names, apart by commas, in any case and with or without hyphens. */
export function chosen<Name extends string>(flag: string, values: readonly string[], names: readonly Name[]): Name[] {
  const found = values
    .flatMap((value) => value.split(','))
    .map((word) => {
      const name = names.find((each) => each === word.trim().toLowerCase().replace('-', ''));
      if (!name) throw new Error(`${flag} must be one of ${names.join(', ')}, not "${word}"`);
      return name;
    });
  return [...new Set(found)];
}

let progressShownAt = 0;

/** Rewrites one line on a terminal's standard error, a few times a second. Silent in a pipe. */
export function showProgress(line: string): void {
  if (!process.stderr.isTTY || performance.now() - progressShownAt < 100) return;
  progressShownAt = performance.now();
  process.stderr.write(`\r\x1b[K${line}`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

/** Runs a command. What it throws becomes one line on standard error, and exit code 1. */
export async function runCommand(name: string, main: (args: string[]) => Promise<void> | void): Promise<void> {
  // A reader that stops early, such as `head`, is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    await main(process.argv.slice(2));
    clearProgress();
  } catch (error) {
    clearProgress();
    process.stderr.write(`${name}: ${(error as Error).message.replace(/\s*\n\s*/g, ' ')}\n`);
    process.exitCode = 1;
  }
}

export interface Program {
  readonly name: string;
  readonly version: string;
  readonly help: string;
  readonly commands: Readonly<Record<string, (args: string[]) => Promise<void> | void>>;
}

/** Runs a program whose first argument names a command. */
export function runProgram({ name, version, help, commands }: Program): Promise<void> {
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(Object.keys(commands));
  return runCommand(name, (args) => {
    if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) return console.log(help);
    if (args.includes('--version')) return console.log(version);
    const word = args.find((arg) => arg !== '--json');
    if (word === undefined) throw new Error(`give a command: ${choices} (see --help)`);
    if (!Object.hasOwn(commands, word))
      throw new Error(`"${word}" is not a command: start with ${choices} (see --help)`);
    return commands[word](args.toSpliced(args.indexOf(word), 1));
  });
}
