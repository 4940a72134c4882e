// A stranger's game, whose last move says how it ended. Other fields of a move make it misbehave.
import { existsSync, writeFileSync } from 'node:fs';

export const RULES = 'claim';
export const VERSION = 2;

export const configKey = ({ better = 'higher', level = 0 }) => ({ ok: true, value: `${better} ${level}` });

export function replay({ config, moves }) {
  const { score, status = 'won', goals, started, until, throws, leaks } = moves.at(-1) ?? { status: 'playing' };
  if (started) writeFileSync(started, '');
  while (until && !existsSync(until)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  if (throws) throw new Error(throws);
  for (const leak = []; leaks; ) leak.push(Array(100_000).fill(0.5));
  return { ok: true, value: { status, score, goals, better: config.better ?? 'higher' } };
}

export const rankOf = ({ score, better }) => ({ score, better });
