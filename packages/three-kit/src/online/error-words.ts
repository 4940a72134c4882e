import { t } from '@lingui/core/macro';
import type { Fault } from '@puzzle/engine';

/** A sentence for a player about an error of the ranking server, whose own messages are in English and for developers. */
export function errorInWords({ code }: Pick<Fault, 'code'>): string {
  switch (code) {
    case 'unreachable':
      return t`The ranking server cannot be reached.`;
    case 'invalid-name':
      return t`Type a name that others can read.`;
    case 'name-limit':
      return t`That name is too long.`;
    case 'rate-limit':
      return t`That was too many tries. Wait a minute.`;
    case 'banned':
      return t`The ranking server has banned this player.`;
    case 'withdrawn':
      return t`You left the rankings on another device.`;
    case 'not-allowed':
    case 'list-limit':
      return t`The ranking server has no list for this game.`;
    case 'replay-time-limit':
      return t`The ranking server could not check the game in time.`;
    default:
      return t`The ranking server could not do that (${code}).`;
  }
}
