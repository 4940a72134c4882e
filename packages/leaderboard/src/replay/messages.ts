import type { Result } from '@puzzle/engine';
import type { ListKey } from '../ids';
import type { Game } from '../store/submit';

/** A module of rules: what the operator called it, and what to import. */
export interface RulesModule {
  readonly name: string;
  readonly specifier: string;
}

/** The newest version of each game's rules, by name. */
export type Versions = Readonly<Record<string, number>>;

/** A worker's first message. */
export interface Greeting {
  readonly versions: Versions;
  readonly timesFile?: string;
}

export interface JobResults {
  readonly replay: { readonly listKey: ListKey; readonly game: Game };
  readonly lookUp: ListKey;
}

/** `body` is a checked request, as text: that is cheaper to hold and to copy than its data, however deeply nested. */
export interface Job<Kind extends keyof JobResults = keyof JobResults> {
  readonly kind: Kind;
  readonly body: string;
}

export type Reply = Result<JobResults[keyof JobResults]>;
