import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itRefusesAlike, useProgram } from '@puzzle/engine/program';
import { describe, expect, it } from 'vitest';
import { SIXTY_MOVES } from './boards';

const EASY = '..B.AAB.........';
const EASY_SOLVED = '2 moves: B+2 A+2\n';
const program = useProgram(new URL('../src/cli/main.ts', import.meta.url));
const { folder, run } = program;

itRefusesAlike(program, 'check', '--max-states');

describe('puzzle-slide', () => {
  it('solves a board given as an argument, in a file or on standard input', () => {
    writeFileSync(join(folder, 'My board'), `\ufeff${EASY}\r\n`);
    const solved = { status: 0, stdout: EASY_SOLVED, stderr: '' };
    expect(run(['solve', EASY])).toEqual(solved);
    expect(run(['solve', EASY.replaceAll('.', '-')])).toEqual(solved);
    expect(run(['solve', '--B-/AAB-/----/----'])).toEqual(solved);
    expect(run(['solve', '-'], ',,B,\r\nA,A,B,\r\n,,,\r\n,,,\r\n')).toEqual(solved);
    expect(run(['solve', 'My board'])).toEqual(solved);
    expect(run(['solve', '-'], EASY)).toEqual(solved);
  });

  it('prints JSON, errors included', () => {
    const { status, stdout } = run(['--json', 'solve', '--positions', '-'], `${EASY}\nAA.x............`);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      { line: 1, board: EASY, ok: true, moves: 2, positions: 5, solution: [{ piece: 'B', by: 2 }, { piece: 'A' }] },
      { line: 2, ok: false, error: { code: 'unsolvable' } },
    ]);
  });

  it('checks stated numbers, and goes on past an error', () => {
    const { status, stdout, stderr } = run(['check', '-'], `3 ${EASY}\n2 ${EASY} 5\n2 ${EASY} 6\n`);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^line 1: .*takes 2 moves.*\nline 3: .*reaches 5 positions.*\n$/);
    expect(stderr).toContain('2 of 3 boards failed');
  });

  it('generates different boards that pass its own check', () => {
    const { stdout } = run(['generate', '--count', '4', '--min-moves', '5', '--max-moves', '6', '--walls']);
    expect(stdout).toMatch(/^([56] \S*x\S*\n){4}$/);
    expect(new Set(stdout.trim().split('\n')).size).toBe(4);
    expect(run(['check', '-'], stdout)).toMatchObject({ status: 0, stdout: '4 boards checked, no faults\n' });
  });

  it('has help', () => {
    expect(run(['solve', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage') });
  });

  it.each<[string[], string, (string | Buffer)?]>([
    [[], 'give a command'],
    [['play'], '"play" is not a command'],
    [['solve'], 'give a board'],
    [['solve', 'AA..', '....'], 'put quotes'],
    [['solve', 'gone.txt'], 'cannot read gone.txt'],
    [['solve', 'levels/Gone'], 'no file has that name'],
    [['solve', '--fast', EASY], '--fast'],
    [['solve', '--max-states', '10', SIXTY_MOVES], 'limit of 10 positions'],
    [['check', '-'], 'no board', 'board\n'],
    [['check', '-'], 'UTF-8', Buffer.from(`\ufeff${EASY}`, 'utf16le')],
    [['check', '-'], 'limit of 200,000 lines', '.\n'.repeat(200_001)],
    [['generate', '--size', '9'], '--size must be'],
    [['generate', '--min-moves', '9', '--max-moves', '3'], '--min-moves must be at most --max-moves'],
    [['generate', '--size', '4', '--max-moves', '1', '--count', '9'], 'found only 2 different boards'],
  ])('rejects %j in one line: %s', (args, cause, input = '') => {
    const { status, stderr } = run(args, input);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^puzzle-slide: .+\n$/);
    expect(stderr).toContain(cause);
  });
});
