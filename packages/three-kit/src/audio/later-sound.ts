import { OnDemand } from '../page/on-demand';
import type { Playback, Volumes } from './playback';
import { type SoundBank, SoundPlayer } from './sound-player';

export const downloadPlayback = async (): Promise<typeof Playback> => (await import('./playback')).Playback;

/** A `Sound` that downloads the code that plays notes only once it has a bank to play. */
export class LaterSound<Name extends string> extends SoundPlayer<Name> {
  readonly #code: OnDemand<typeof Playback>;

  constructor(bank: SoundBank<Name> | undefined, volumes: Volumes, lifetime: AbortSignal) {
    const code = new OnDemand(downloadPlayback, lifetime);
    super(bank, volumes, (context) => {
      const Loaded = code.loaded.peek();
      return Loaded && new Loaded(context, volumes);
    });
    this.#code = code;
    if (bank) code.load();
  }

  override setBank(bank: SoundBank<Name>): void {
    super.setBank(bank);
    this.#code.load();
  }
}
