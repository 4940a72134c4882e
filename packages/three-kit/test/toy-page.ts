import { Campaign } from '../src/play/campaign';
import { seedOn } from '../src/play/daily';
import { firstDeal } from '../src/play/first-deal';
import type { Deal } from '../src/play/game';
import { Session, type SessionOf } from '../src/play/session';
import { unwrap } from '../src/rules';
import { Progress } from '../src/saves/progress';
import type { Tab } from './fake-storage';
import { type Config, toy } from './toy-core';

export const levels: Deal<Config>[] = [...'abcdefgh'].map((id) => ({ id, config: { target: 9 } }));

export const endless: Deal<Config> = { id: 'endless', config: { target: 30 } };
const daily = (date: string): Deal<Config> => ({ id: '', config: { target: 9 }, seed: seedOn(date) });

export interface ToyPage extends Tab {
  readonly progress: Progress;
  readonly campaign: Campaign<Deal<Config>>;
  readonly session: SessionOf<typeof toy>;
  readonly complaint?: string;
  play(...moves: number[]): void;
}

/** Loads the toy game in a tab, wired as an app would be. Equal moves in a row are one turn. */
export function loadPage(tab: Tab, query = '', list = levels, options = {}): ToyPage {
  const { vault } = tab;
  const progress = new Progress(vault);
  const campaign = new Campaign(list, progress);
  const catalogue = { campaign, modes: [endless], daily, opensOnMode: options.opensOnMode };
  const { deal: first, complaint } = firstDeal(catalogue, { vault, query: new URLSearchParams(query) }, toy.VERSION);
  const session: ToyPage['session'] = new Session(
    {
      rules: toy,
      vault,
      progress,
      starsFor: ({ state }) => (state.status === 'won' ? (state.moves <= 3 ? 3 : 1) : undefined),
      sameTurn: (earlier, later) => earlier === later,
      ...options,
    },
    first,
  );
  const play = (...moves: number[]): void => {
    for (const move of moves) unwrap(session.play(move));
  };
  return { ...tab, progress, campaign, catalogue, session, complaint, play };
}
