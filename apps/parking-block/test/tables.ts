import { readFileSync } from 'node:fs';
import { dailyOn, readLevels } from '../../../packages/slide-view/src/play/levels';

const [levelsText, dailiesText] = ['levels', 'dailies'].map((name) =>
  readFileSync(new URL(`../${name}.txt`, import.meta.url), 'utf8'),
);

export const levels = readLevels(levelsText);
export const daily = (date: string) => dailyOn(dailiesText, date);
