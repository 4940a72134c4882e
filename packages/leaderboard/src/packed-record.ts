import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { GameRecord } from '@puzzle/engine';

/** A record as it is stored: its five fields as deflated JSON. One that is nested too deeply to write gives nothing. */
export function packRecord({ rules, version, config, seed, moves }: GameRecord): Uint8Array | undefined {
  try {
    // A copy, since the buffer that zlib gives is part of a larger one, all of which would cross threads.
    return new Uint8Array(deflateRawSync(JSON.stringify({ rules, version, config, seed, moves }), { level: 3 }));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Gives the record's JSON. */
export const unpackRecord = (packed: Uint8Array): string => inflateRawSync(packed).toString();
