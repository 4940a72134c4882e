import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useProgram } from '@puzzle/engine/program';
import { describe, expect, it } from 'vitest';
import { create, grade, unwrap } from '../src/index';
import type { Candidate } from '../src/pack/candidate';
import { Families } from '../src/pack/families';
import { start } from './boards';

const { folder, run } = useProgram(new URL('../src/cli/main.ts', import.meta.url));

describe('a family of boards', () => {
  const families = new Families();
  families.add(start('BB..C. ....C. AA.D.. ...D.. .EE... ....FF'));

  it.each([
    ['other letters', 'GG..H. ....H. AA.I.. ...I.. .JJ... ....KK', true],
    ['the same cluster', '.BB... ...DC. AA.DC. ...... ...EE. FF....', true],
    ['a mirror image', '....FF .EE... ...D.. AA.D.. ....C. BB..C.', true],
    ['one more car', 'BB..C. ....C. AA.D.. G..D.. GEE... ....FF', true],
    ['one car changed', 'BB..C. ....C. AA.D.. G..D.. GEE... ......', true],
    ['two cars changed', '.HH.C. ....C. AA.D.. GJ.D.. GJ.... ......', false],
  ])('with %s: %s is %s', (_change, board, expected) => {
    expect(families.hasRelativeOf(start(board))).toBe(expected);
  });

  it('takes in a board with its exit on the left', () => {
    const board = '.C..BB .C.... ..D.AA ..D... ...EE. FF....';
    expect(families.hasRelativeOf(unwrap(create({ board, hero: 'A', exit: 'left' })))).toBe(true);
  });
});

describe('puzzle-slide pack', () => {
  const BEGINNERS = ['pack', '--grade', 'beginner', '--count', '5'];

  it('writes each grade easiest first, with what grade says of each board', () => {
    const { stdout } = run(['pack', '--grade', 'Intermediate,beginner', '--count', '2', '--no-walls', '--json']);
    const boards: Candidate[] = JSON.parse(stdout);
    expect(boards.map((each) => each.grade)).toEqual(['Beginner', 'Beginner', 'Intermediate', 'Intermediate']);
    expect(boards).toEqual(boards.toSorted((a, b) => a.difficulty - b.difficulty));
    for (const { board, ...graded } of boards) {
      expect(graded).toEqual(unwrap(grade(start(board))));
      expect(board).not.toContain('x');
    }
  });

  it('gives the same boards on any number of threads, and none that is excluded', () => {
    const first = run([...BEGINNERS, '--workers', '1']);
    expect(first.stdout).toMatch(/^(\d+ \S{36}\n){5}$/);
    expect(run([...BEGINNERS, '--workers', '2'])).toEqual(first);
    writeFileSync(join(folder, 'first.txt'), first.stdout);
    const second = run([...BEGINNERS, '--workers', '1', '--exclude', 'first.txt']);
    expect(new Set((first.stdout + second.stdout).trim().split('\n')).size).toBe(10);
  });

  it.each([
    [['pack', '--grade', 'easy'], '--grade must be one of beginner'],
    [['pack', '--exclude', 'gone.txt'], 'cannot read gone.txt'],
    [['generate', '--walls', '--size', '4', '--min-moves', '3'], '--walls needs --keep-spare here'],
  ])('rejects %j', (args, cause) => {
    expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

it('generates the same boards on any number of threads', () => {
  const args = ['generate', '--count', '6', '--max-moves', '12', '--json', '--workers'];
  const alone = run([...args, '1']);
  expect(JSON.parse(alone.stdout)).toHaveLength(6);
  expect(run([...args, '2'])).toEqual(alone);
});
