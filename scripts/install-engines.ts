// Makes sure that the long tests have Safari's engine and Firefox to run in, with a screen and a speaker for them.
import { spawnSync } from 'node:child_process';
import { findProgram, GECKODRIVER_PREFIX } from '../config/programs';

/** Debian's packages, by the program that shows each is there. */
const PACKAGES: Record<string, string[]> = {
  WebKitWebDriver: ['webkit2gtk-driver', 'gstreamer1.0-plugins-good'],
  Xvfb: ['xvfb', 'libgl1-mesa-dri'],
  pulseaudio: ['pulseaudio'],
  'firefox-esr': ['firefox-esr'],
};

function run(...command: string[]): void {
  if (spawnSync(command[0], command.slice(1), { stdio: 'inherit' }).status === 0) return;
  console.error(`"${command.join(' ')}" failed. The tests need ${Object.keys(PACKAGES).join(', ')} and geckodriver.`);
  process.exit(1);
}

const missing = Object.entries(PACKAGES).flatMap(([program, packages]) =>
  findProgram(program, program.replace('-esr', '')) ? [] : packages,
);
if (missing.length) {
  const apt = [...(process.getuid?.() === 0 ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  run(...apt, 'update');
  run(...apt, 'install', '--yes', '--no-install-recommends', ...missing);
}
// Debian has no geckodriver.
if (!findProgram('geckodriver')) {
  run('micromamba', 'create', '--yes', '--prefix', GECKODRIVER_PREFIX, '--channel', 'conda-forge', 'geckodriver');
}
