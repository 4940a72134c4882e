import type { Metrics } from '../metrics';
import type { Settings } from '../options';
import { locate } from './locate';
import type { JobResults, Versions } from './messages';
import { Pool } from './pool';

/** All that needs a game's rules. None of it runs on the main thread. */
export interface RulesRunner {
  readonly versions: Versions;
  replay(body: string, client: string): Promise<JobResults['replay']>;
  lookUp(body: string, client: string): Promise<JobResults['lookUp']>;
  isReplaying(): boolean;
  close(): Promise<void>;
}

export async function startRulesRunner(settings: Settings, metrics?: Metrics): Promise<RulesRunner> {
  const { rules, workers, limits, log } = settings;
  const modules = rules.map(locate);
  const replays = new Pool(modules, { shared: workers, reserved: 1, limits, log, metrics });
  // Finding a list is part of reading it, so it must not queue behind replays.
  const lookUps = new Pool(modules, { shared: 1, reserved: 0, limits, log });
  const close = async (): Promise<void> => {
    await Promise.all([replays.close(), lookUps.close()]);
  };
  try {
    const [versions] = await Promise.all([replays.ready(), lookUps.ready()]);
    return {
      versions,
      replay: (body, client) => replays.run({ kind: 'replay', body }, client),
      lookUp: (body, client) => lookUps.run({ kind: 'lookUp', body }, client),
      isReplaying: () => replays.isBusy,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
