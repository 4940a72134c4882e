import { fail, jsonError, ok, type Result } from '@puzzle/engine';
import { readConfig } from '../config/read-config';
import { type Pack, parsePack } from '../pack';

/** The name of the pack that a lone config stands for. No pack's file can have it. */
export const LONE_CONFIG = '';

/** A pack, or a lone config as a pack of one level. */
export function parseLevels(text: string): Result<Pack> {
  const error = jsonError(text);
  if (error)
    return fail('invalid-config', `${/"levels"/.test(text) ? 'pack' : 'config'} is not valid JSON at ${error}`);
  const data = JSON.parse(text);
  if (data?.levels !== undefined || data?.name !== undefined) return parsePack(text);
  const read = readConfig(data);
  return read.ok ? ok({ name: LONE_CONFIG, levels: [{ id: 'config', name: 'Config', config: data }] }) : read;
}
