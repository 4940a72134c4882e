import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** A screen and a speaker that nobody sees or hears. Returns the environment in which a browser finds them. */
export async function startDesktop() {
  const home = mkdtempSync(join(tmpdir(), 'puzzle-desktop-'));
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp']);
  const [display] = await once(screen.stdout, 'data');
  const socket = join(home, 'pulse.socket');
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: `:${String(display).trim()}`,
    PULSE_SERVER: `unix:${socket}`,
  };
  const modules = ['module-null-sink', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const speaker = spawn('pulseaudio', ['-n', '--exit-idle-time=-1', ...modules.map((each) => `--load=${each}`)], {
    env,
    stdio: 'ignore',
  });
  await expect.poll(() => existsSync(socket), { message: 'PulseAudio starts' }).toBe(true);
  return {
    env,
    async stop() {
      await Promise.all([screen, speaker].map((child) => child.kill() && once(child, 'exit')));
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
