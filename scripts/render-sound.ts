// Writes a game's song and effects as WAV files and spectrograms, and prints their levels.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumArgs, findChromium } from '../config/chromium';
import { games, openStudio } from '../e2e/sound/bundle';

const [game, folder] = process.argv.slice(2);
if (!games.includes(game) || !folder) {
  console.error(`Usage: tsx scripts/render-sound.ts <${games.join('|')}> <folder>`);
  process.exit(1);
}

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
try {
  const page = await browser.newPage();
  await openStudio(page, game);
  const { files, levels, report, clicks } = await page.evaluate(async () => {
    const song = await studio.renderSong();
    const files: Record<string, string> = {
      'song.wav': studio.wav(song),
      'song.png': studio.spectrogram(song),
      'song-opening.png': studio.spectrogram(song, 0, 20),
    };
    for (const name of studio.effectNames()) {
      const effect = await studio.renderEffect(name, 0);
      Object.assign(files, { [`${name}.wav`]: studio.wav(effect), [`${name}.png`]: studio.spectrogram(effect) });
    }
    return {
      files,
      report: studio.songReport(song),
      levels: await studio.effectsReport(),
      clicks: await studio.clickReport(),
    };
  });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content, 'base64');
  const { bars, writtenBpm, heardBpm, ...song } = report;
  console.table({ song, ...levels }, ['peak', 'loudestOnPhone']);
  console.log(
    `Song: ${bars} bars, average ${song.average} dB (${song.onPhone} on a phone), written at ${writtenBpm} BPM and heard at ${heardBpm}`,
  );
  const sharpest = Math.max(...Object.values(clicks.sounds));
  console.log(`Sharpest corner: ${sharpest.toFixed(3)}, against ${clicks.control.toFixed(3)} for a note cut off`);
} finally {
  await browser.close();
}
