import { fail, ok, type Result } from '@puzzle/engine';
import type { Exit } from './lot';

export interface ExitMark {
  readonly exit: Exit;
  /** Its row or column. */
  readonly lane: number;
}

const EDGE = /^=*[v^]=*$/;

function markIn(line: string, index: number, lines: readonly string[]): ExitMark | undefined {
  if (line.endsWith('>')) return { exit: 'right', lane: index };
  if (line.startsWith('<')) return { exit: 'left', lane: index };
  if (!EDGE.test(line)) return undefined;
  if (index === 0 && line.includes('^')) return { exit: 'top', lane: line.indexOf('^') };
  return index === lines.length - 1 && line.includes('v') ? { exit: 'bottom', lane: line.indexOf('v') } : undefined;
}

/** Takes the exit's mark off a board's text: `>` after a row, `<` before one, or a line such as `==^===` or `==v===`. */
export function takeExitMark(text: string): Result<{ text: string; mark?: ExitMark }> {
  if (!/[<>=]/.test(text)) return ok({ text });
  const parts = text.trim().split(/[\r\n/]/.test(text.trim()) ? /[\r\n/]/ : /\s/);
  const lines = parts.map((line) => line.trim()).filter(Boolean);
  const [mark, ...more] = lines.flatMap((line, index) => markIn(line, index, lines) ?? []);
  if (more.length) return fail('invalid-board', 'the board marks more than one exit');
  if (mark?.exit === 'top' || mark?.exit === 'bottom') lines.splice(mark.exit === 'top' ? 0 : -1, 1);
  else if (mark) lines[mark.lane] = mark.exit === 'left' ? lines[mark.lane].slice(1) : lines[mark.lane].slice(0, -1);
  return ok({ text: mark ? lines.join('\n') : text, mark });
}
