// Writes a game's song and effects as WAV files and spectrograms, and prints their levels.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumArgs, findChromium } from '../config/chromium';
import { games } from '../tooling/sound/games';
import { loadSoundTools } from '../tooling/sound/load-in-page';

const [game, folder] = process.argv.slice(2);
if (!games.includes(game) || !folder) {
  console.error(`Usage: tsx scripts/render-sound.ts <${games.join('|')}> <folder>`);
  process.exit(1);
}

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
try {
  const tools = await loadSoundTools(await browser.newPage());
  const { files, levels, report, sections, clicks } = await tools.evaluate(async (tools, game) => {
    const bank = tools.bankOf(game);
    const song = await tools.renderSong(bank.song);
    const files: Record<string, string> = {
      'song.wav': tools.wav(song),
      'song.png': tools.spectrogram(song),
      'song-opening.png': tools.spectrogram(song, 0, 20),
    };
    for (const [name, effect] of Object.entries(bank.effects)) {
      const sound = await tools.renderEffect(effect);
      Object.assign(files, { [`${name}.wav`]: tools.wav(sound), [`${name}.png`]: tools.spectrogram(sound) });
    }
    return {
      files,
      report: tools.songReport(bank.song, song),
      sections: tools.sectionsReport(bank.song, song),
      levels: await tools.effectsReport(bank),
      clicks: await tools.clickReport(bank),
    };
  }, game);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content, 'base64');
  const { bars, writtenBpm, heardBpm, ...song } = report;
  console.table({ song, ...levels }, ['peak', 'loudestOnPhone']);
  console.table(sections);
  console.log(
    `Song: ${bars} bars, average ${song.average} dB (${song.onPhone} on a phone), written at ${writtenBpm} BPM and heard at ${heardBpm}`,
  );
  const sharpest = Math.max(...Object.values(clicks.sounds));
  console.log(`Sharpest corner: ${sharpest.toFixed(3)}, against ${clicks.control.toFixed(3)} for a note cut off`);
} finally {
  await browser.close();
}
