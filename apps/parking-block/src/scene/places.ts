import type { Theme } from '@puzzle/slide-view';
import type { BufferGeometry } from 'three';
import { GRADES } from '../grades';
import { DISTRICTS } from './districts';
import type { Place } from './place';
import { townOf } from './town';

/** The place of each chapter, and after them of each grade that has been downloaded. */
export class Places {
  private readonly known: Place[] = DISTRICTS.map(townOf);

  /** A grade's vehicles are added to `models`. */
  constructor(private readonly models: Record<string, BufferGeometry>) {}

  of(chapter: number): Place {
    return this.known[chapter];
  }

  /** Makes each pack wait for its grade's place, so that no board is shown without its scenery. */
  alongWith(packs: Theme['packs']): Theme['packs'] {
    const files = Object.keys(packs).sort();
    const download = async (grade: number): Promise<string> =>
      (await Promise.all([packs[files[grade]](), this.download(grade)]))[0];
    return Object.fromEntries(files.map((file, grade) => [file, () => download(grade)]));
  }

  private async download(grade: number): Promise<void> {
    const { place, vehicles } = await GRADES[grade].download();
    for (const [name, build] of Object.entries(vehicles)) this.models[name] ??= build();
    this.known[DISTRICTS.length + grade] = place;
  }
}
