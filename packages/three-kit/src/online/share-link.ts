import { dateOf } from '../play/daily';
import type { AnyGame } from '../play/game';
import type { CommunityOptions } from './community-base';

function parametersOf(
  { catalogue, linkTo }: Pick<CommunityOptions, 'catalogue' | 'linkTo'>,
  game: AnyGame,
): Record<string, string> {
  const { id } = game.deal;
  const daily = dateOf(id);
  if (daily) return { daily };
  if (linkTo) return linkTo(game);
  const seed = String(game.record.seed);
  const level = catalogue.campaign?.indexOf(id) ?? -1;
  // The position is for a page that is still on an earlier release.
  return level < 0 ? { mode: id, seed } : { level: String(level + 1), 'level-id': id, seed };
}

/** What opens the same deal under the same rules, with this game's score to beat. */
export function shareQuery(options: CommunityOptions, game: AnyGame): URLSearchParams {
  const { score } = options.session.rules.rankOf(game.state);
  return new URLSearchParams({ ...parametersOf(options, game), v: String(game.record.version), beat: String(score) });
}

/** The page's own address, with no query or fragment. */
export const pageUrl = (): string => location.href.replace(/[?#].*/, '');
