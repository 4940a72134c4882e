import type { Result } from '@puzzle/engine';
import type { Contest } from '../ids';
import type { Outcome } from '../store/position';

/** A module of rules: what the operator called it, and what to import. */
export interface RulesModule {
  readonly name: string;
  readonly specifier: string;
}

/** The newest version of each game's rules, by name. */
export type Versions = Readonly<Record<string, number>>;

export interface Verdicts {
  readonly replay: { readonly contest: Contest; readonly outcome: Outcome };
  readonly lookUp: Contest;
}

/** `body` is a checked request, as text: that is cheaper to hold and to copy than its data, however deeply nested. */
export interface Job<Kind extends keyof Verdicts = keyof Verdicts> {
  readonly kind: Kind;
  readonly body: string;
}

export type Reply = Result<Verdicts[keyof Verdicts]>;
