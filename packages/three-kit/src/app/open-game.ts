import type { GameState } from '@puzzle/engine';
import { downloadPlayback } from '../audio/later-sound';
import type { SoundBank } from '../audio/sound-player';
import { Community } from '../community';
import { type KitEffect, startKit } from '../kit';
import type { CommunityOptions } from '../online/community-base';
import { isTooOld } from '../page/browser-age';
import { canDownload, OnDemand } from '../page/on-demand';
import { START_ERRORS } from '../page/start-errors';
import { stopPage } from '../page/stop-page';
import { dailyId, today } from '../play/daily';
import type { Deal } from '../play/game';
import { type PlayOptions, Session } from '../play/session';
import { TurnController, type TurnOptions } from '../play/turn-controller';
import type { StageCamera } from '../stage/fit-camera';
import { hostedLanguages } from '../words/hosted-words';
import { type Catalogues, loadWords } from '../words/i18n';
import { type Languages, startLanguage } from '../words/languages';
import { translate } from '../words/message';
import { type Content, catalogueOf } from './content';
import { GameApp } from './game-app';
import { openingDeal } from './opening-deal';

/** What tells one game from another of the same rules, apart from its picture. */
export interface GameIdentity<Effect extends string> {
  /** Permanent: it names the game's keys in storage. */
  readonly game: string;
  /** Given as a function, they are downloaded once the board is playable. */
  readonly sounds: SoundBank<Effect | KitEffect> | (() => Promise<{ readonly bank: SoundBank<Effect | KitEffect> }>);
  readonly words?: Catalogues;
  /** With these, the game follows the player's language, and Settings offers them. `words` is loaded in that language. */
  readonly languages?: Languages;
}

export interface GameOptions<
  D extends Deal<Config>,
  Config,
  State extends GameState,
  Move,
  Event,
  Effect extends string,
> extends GameIdentity<Effect>,
    PlayOptions<D, Config, State, Move, Event>,
    TurnOptions<State>,
    Content<D> {
  readonly camera: StageCamera;
  /** Adds dailies, rankings, Share and Move Progress. It is a function so that it runs once the words are loaded. */
  readonly community?: () => Omit<CommunityOptions, 'session' | 'catalogue' | 'open' | 'linkTo'>;
}

const downloadFailed = (): undefined => stopPage(translate(START_ERRORS.notLoaded));

/**
 * Makes all of a game but its picture: the kit, the words, the first deal and its session, and the turn controller.
 * If the game cannot run, it says why on the page and returns nothing.
 */
export async function openGame<
  D extends Deal<Config>,
  Config,
  State extends GameState,
  Move,
  Event,
  Effect extends string,
>(
  options: GameOptions<D, Config, State, Move, Event, Effect>,
): Promise<GameApp<D, Config, State, Move, Event, Effect> | undefined> {
  const { game, camera, sounds, rules, levels, link } = options;
  try {
    await startLanguage(game, options.languages ?? hostedLanguages());
    await loadWords(options.words ?? {});
  } catch {
    return downloadFailed();
  }
  if (isTooOld()) return stopPage(translate(START_ERRORS.tooOld));
  const kit = startKit<Effect>({ game, camera, sounds: typeof sounds === 'function' ? undefined : sounds });
  if (!kit) return undefined;
  const { vault, progress } = kit;
  const catalogue = catalogueOf(options, progress);
  const first = await openingDeal(kit, catalogue, link, rules.VERSION);
  if (!first) {
    kit.dispose();
    return downloadFailed();
  }

  const session = new Session({ ...options, vault, progress, keepsResult: true }, first);
  const app = new GameApp(kit, new TurnController(kit, session, options), catalogue, link ? [link.parameter] : []);
  app.community =
    options.community &&
    new Community(kit, {
      ...options.community(),
      session,
      turns: app.turns,
      helpFor: options.helpFor,
      catalogue,
      open: (id) => app.open(id),
      linkTo: link?.write && (({ deal }) => ({ [link.parameter]: link.write?.(deal) ?? '' })),
    });

  if (typeof sounds === 'function') {
    // Asking for both at once saves a round trip.
    const later = new OnDemand(() => Promise.all([sounds(), downloadPlayback()]), kit.lifetime);
    later.loaded.subscribe((modules) => modules && kit.sound.setBank(modules[0].bank));
    app.laterDownloads.push(() => later.load());
  }
  app.laterDownloads.push(() => canDownload() && [dailyId(today()), ...(levels?.ids ?? [])].map(catalogue.load));
  return app;
}
