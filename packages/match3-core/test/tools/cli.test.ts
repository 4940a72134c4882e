import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itRefusesAlike, useProgram } from '@puzzle/engine/program';
import { describe, expect, it } from 'vitest';
import { simulate, unwrap } from '../../src';
import { configOf, SAMPLER_TEXT } from './sampler';

const program = useProgram(new URL('../../src/cli/main.ts', import.meta.url));
const { folder, run } = program;
const BAD_PACK = JSON.stringify({
  name: 'Bad',
  levels: [{ id: 'f', name: 'Thaw\u001b[2J', config: { moves: 2, goals: [{ type: 'ice' }] } }],
});
writeFileSync(join(folder, 'a.json'), SAMPLER_TEXT);
writeFileSync(join(folder, 'b.json'), BAD_PACK);

describe('puzzle-match3', () => {
  it('passes a sound pack, from a file or standard input', () => {
    const passed = { status: 0, stdout: '10 levels checked, no errors\n', stderr: '' };
    expect(run(['check', 'a.json'])).toEqual(passed);
    expect(run(['check', '-'], `\uFEFF${SAMPLER_TEXT}`)).toEqual(passed);
  });

  it('fails a bad pack, and still prints its JSON', () => {
    const { status, stdout, stderr } = run(['check', 'a.json', 'b.json', '--json']);
    expect(status).toBe(1);
    expect(stderr).toContain('b.json: level 1 ("f"): config.goals[0] is for ice');
    expect(JSON.parse(stdout)[10]).toMatchObject({ number: 11, id: 'f', problems: [{ code: 'nothing-to-collect' }] });
  });

  it('warns of an id that two packs share', () => {
    const { status, stdout } = run(['check', 'a.json', '-', '--level', 'patio'], SAMPLER_TEXT);
    expect(status).toBe(0);
    expect(stdout).toContain('warning: its id is also that of a.json: level 3');
  });

  it('simulates the chosen levels and bots, and draws them', () => {
    const { stdout } = run(
      'simulate a.json b.json --level patio,10-11 --bot random,greedy --deals 3 --json --svg c.svg'.split(' '),
    );
    const levels = JSON.parse(stdout);
    expect(levels.map(({ id }) => id)).toEqual(['patio', 'marathon', 'f']);
    expect(levels[0].results.map(({ bot, deals }) => [bot, deals])).toEqual([
      ['random', 3],
      ['greedy', 3],
    ]);
    expect(readFileSync(join(folder, 'c.svg'), 'utf8').match(/<circle/g)).toHaveLength(4);
  });

  it('prints a row for each bot, and no escape code from a name', () => {
    const { stdout } = run(['simulate', 'b.json', '--deals', '2']);
    expect(stdout).toMatch(/1\. Thaw \[2J \(f\)\n {2}random +2 .*\n {2}greedy +2 .*\n {2}lookahead +2 /);
  });

  it('has help', () => {
    expect(run(['simulate', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--deals N') });
  });

  it.each([
    ['play', 'is not a command'],
    ['check', 'give a pack'],
    ['check none.json', 'cannot read none.json'],
    ['check -', 'cannot read standard input: it is not UTF-8'],
    ['simulate a.json --deals 0', '--deals must be a whole number'],
    ['simulate a.json --bot clever', '--bot must be one of'],
    ['simulate a.json --level 99', '--level "99" is no id or number'],
    ['simulate --svg a.json b.json', '--svg must name the file to write'],
    ['simulate a.json --svg none/c.svg', 'cannot write none/c.svg'],
  ])('gives one line for: %s', (line, cause) => {
    const { status, stdout, stderr } = run(line.split(' '), line.endsWith('-') ? Buffer.from(BAD_PACK, 'utf16le') : '');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});

itRefusesAlike(program, 'simulate', '--deals');

describe('with a developer’s own code', () => {
  const rock = `export const rules = { mechanics: [{ name: 'rock', version: 2, layer: 'fixture', hitByNeighbours: true,
    token: { sign: 'R', read: () => 1, write: () => '' }, hit: (game, at) => game.damage(at, 0) }] };`;
  const config = {
    mechanics: ['rock@2'],
    colors: 4,
    moves: 9,
    goals: [{ type: 'rock' }],
    board: '. . . . ./. . . . ./. . R . ./. . . . .',
  };
  writeFileSync(join(folder, 'rock.mjs'), rock);
  writeFileSync(join(folder, 'rock.json'), JSON.stringify({ name: 'R', levels: [{ id: 'r', name: 'R', config }] }));
  writeFileSync(join(folder, 'idle.mjs'), 'export default () => undefined;');

  it('refuses a pack by the mechanic that it lacks, and plays it with --rules', () => {
    expect(run(['check', 'rock.json']).stderr).toContain('needs the mechanic "rock@2": load it with --rules');
    const [{ results }] = JSON.parse(
      run(['simulate', 'rock.json', '--rules', 'rock.mjs', '--bot', 'greedy,idle.mjs', '--deals', '30', '--json'])
        .stdout,
    );
    expect(results).toMatchObject([
      { bot: 'greedy', wins: 30 },
      { bot: 'custom', wins: 0, capped: 30 },
    ]);
  });

  it('gives the figures of the function on any number of threads', () => {
    const [{ results }] = JSON.parse(
      run(['simulate', 'a.json', '--level', 'patio', '--bot', 'greedy', '--deals', '60', '--workers', '3', '--json'])
        .stdout,
    );
    expect(results).toEqual([unwrap(simulate(configOf('patio'), { deals: 60 }))]);
  });
});

it('tunes a curve of targets, and changes only the limits and the stars', () => {
  const level = (id) => `{ "id": "${id}", "name": "N", "config": { "goals": [{ "type": "score", "count": 600 }] } }`;
  const pack = `\uFEFF{\r\n\t"name": "P", "levels": [${level('a')},\r\n${level('b')}, { "id": "c", "name": "Endless", "config": {} }]\r\n}`;
  writeFileSync(join(folder, 'curve.json'), pack);
  const tuned = JSON.parse(run(['tune', 'curve.json', '--win-rate', '90%,0.2,0.2', '--deals', '100', '--json']).stdout);
  expect(tuned.map(({ target }) => target)).toEqual([0.9, 0.2, 0.2]);
  expect(tuned[0].moves).toBeGreaterThan(tuned[1].moves);
  const written = readFileSync(join(folder, 'curve.json'), 'utf8');
  expect(written).toContain(`"stars": [${tuned[1].stars.join(', ')}], "config": { "moves": ${tuned[1].moves}, "goals"`);
  expect(written.replace(/"stars": \[.*?\], |"moves": \d+, /g, '')).toBe(pack);
});
