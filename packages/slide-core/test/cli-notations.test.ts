import { useProgram } from '@puzzle/engine/program';
import { describe, expect, it } from 'vitest';

const RED = 'B...AA B..C.. RR.C.D ...C.D .EEE.. ......';
const SMALL_X = 'AA.... ...B.. xx.B.. ...B.. ...... ......';
const DOUBTFUL = 'AA.. GG.B ...B ....';
const { run } = useProgram(new URL('../src/cli/main.ts', import.meta.url));

describe('puzzle-slide', () => {
  it('takes a likelier hero and says so, or names the doubt and the flag', () => {
    const { stdout, stderr } = run(['solve', '-'], [RED, SMALL_X, DOUBTFUL].join('\n'));
    expect(stdout).toMatch(/^4 moves: .* R\+4\n2 moves: B\+2 x\+4\n1 move: A\+2\n$/);
    expect(stderr).toMatch(/line 1: the hero is taken to be R.*--hero/);
    expect(stderr).toMatch(/line 2: the hero is taken to be x.*--hero/);
    expect(stderr).toMatch(/line 3: the hero may be A.* or G.*--hero/);
  });

  it('takes the hero and the exit that are given', () => {
    const solved = run(['solve', '--hero', 'R', '--exit', 'top', 'BB.. .... .R.. .R..']);
    expect(solved).toEqual({ status: 0, stdout: '2 moves: B+2 R-2\n', stderr: '' });
  });

  it('solves a table of vehicles at the size given, and names the notation', () => {
    const { stdout, stderr } = run(['solve', '--size', '5', '-'], 'car,orientation,col,row,length\nX,H,1,3,2');
    expect(stdout).toBe('1 move: X+3\n');
    expect(stderr).toContain('read as a CSV table of vehicles');
  });

  it('checks the moves in a table against the hero that it took', () => {
    const { status, stdout } = run(['check', '--json', '-'], `Mine;\nboard;moves\n${RED};4\n${RED};0`);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      { line: 3, ok: true, notation: 'board-table', hero: 'R' },
      { line: 4, ok: false, error: { code: 'wrong-moves' } },
    ]);
  });

  it('names a notation that it cannot read', () => {
    const { status, stderr } = run(['check', '-'], '<board>\n<car id="X" row="2"/>\n</board>');
    expect([status, stderr]).toEqual([1, expect.stringContaining('looks like XML')]);
  });
});
