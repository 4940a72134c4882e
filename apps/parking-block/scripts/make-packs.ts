import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const APP = new URL('..', import.meta.url);
const CLI = fileURLToPath(new URL('../../packages/slide-core/dist/cli.js', APP));
/** In the order of making. Grand Master boards are the fewest, so they choose before their Expert relatives. */
const NAMES = ['1-beginner', '2-intermediate', '3-advanced', '5-grand-master', '4-expert'];

const packs = NAMES.map((name) => ({ grade: name.slice(2), file: `packs/${name}.txt` }));
const exists = (file: string): boolean => existsSync(new URL(file, APP));

// Progress is kept by position, so a pack that exists stays.
for (const { grade, file } of packs.filter((pack) => !exists(pack.file))) {
  const taken = ['levels.txt', 'dailies.txt', ...packs.map((pack) => pack.file).filter(exists)];
  const args = ['pack', '--grade', grade, '--count', '600', ...taken.flatMap((path) => ['--exclude', path])];
  console.error(`puzzle-slide ${args.join(' ')} > ${file}`);
  const lines = execFileSync(process.execPath, [CLI, ...args], { cwd: APP, stdio: ['ignore', 'pipe', 'inherit'] });
  writeFileSync(new URL(file, APP), lines);
}
