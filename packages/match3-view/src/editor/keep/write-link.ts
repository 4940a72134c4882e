import { packText } from '@puzzle/three-kit';
import type { Draft } from '../draft/draft';
import { LINK_VERSION } from '../read-link';

/** The value of `?custom=` for a draft. */
export async function writeLevelLink({ config, ...fields }: Draft): Promise<string> {
  const board = config.board.map((row) => row.replace(/ +/g, ' '));
  return `${LINK_VERSION}.${await packText(JSON.stringify({ ...fields, config: { ...config, board } }))}`;
}
