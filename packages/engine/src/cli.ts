import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const READ_ERRORS: Record<string, string> = {
  ENOENT: 'no file has that name',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function* upTo(maxBytes: number, source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of source) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new Error(`it is over the limit of ${maxBytes.toLocaleString('en')} bytes`);
    yield chunk;
  }
}

/** What messages call a path. */
export const inputName = (path: string): string => (path === '-' ? 'standard input' : path);

/** The error for a command that was given nothing to read. `what` is a phrase such as "a pack". */
export const missingInput = (what: string): Error => new Error(`give ${what}, or - for standard input (see --help)`);

/** The UTF-8 text of a file, or of standard input for `-`. It is never blank, and has no byte-order mark. */
export async function readInput(path: string, maxBytes: number): Promise<string> {
  try {
    const bytes = await buffer(upTo(maxBytes, path === '-' ? process.stdin : createReadStream(path)));
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text, so save it as UTF-8');
    const text = new TextDecoder().decode(bytes);
    if (!text.trim()) throw new Error('it is empty');
    return text;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot read ${inputName(path)}: ${READ_ERRORS[code] ?? message}`);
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

/** Rewords the errors of `parseArgs`, whose advice is for programmers. */
function messageOf({ code, message }: NodeJS.ErrnoException): string {
  if (!code?.startsWith('ERR_PARSE_ARGS_')) return message;
  const word = message.match(/'(.*?)(?: <value>)?'/)?.[1];
  if (code.endsWith('UNKNOWN_OPTION')) return `${word} is not a flag of this command (see --help)`;
  if (code.endsWith('UNEXPECTED_POSITIONAL')) return `this command takes only flags, not "${word}" (see --help)`;
  if (message.includes('does not take')) return `${word} takes no value (see --help)`;
  return `${word} needs a value${message.includes('ambiguous') ? ' that does not start with -' : ''} (see --help)`;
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
    process.stderr.write(`${name}: ${messageOf(error as Error).replace(/\s*\n\s*/g, ' ')}\n`);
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
