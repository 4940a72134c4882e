import type { Effect, Note } from '@puzzle/three-kit/audio';
import type { Bank } from './banks';

/** Past where any effect stops changing. */
const HUGE_AMOUNT = 99;
/** Each amount of these has a sound of its own, so the two ends do not stand for those between. */
const CHOOSE_BY_AMOUNT = ['pair', 'propeller'];

function amountsOf(name: string, effect: Effect): number[] {
  const greatest = JSON.stringify(effect(HUGE_AMOUNT));
  const isGreatest = (amount: number): boolean => JSON.stringify(effect(amount)) === greatest;
  if (!CHOOSE_BY_AMOUNT.includes(name)) return isGreatest(0) ? [0] : [0, HUGE_AMOUNT];
  const amounts = Array.from({ length: HUGE_AMOUNT + 1 }, (_, amount) => amount);
  return amounts.slice(0, amounts.findIndex(isGreatest) + 1);
}

/** The notes of each effect at its least and, where that changes it, its most; and of every pair of specials. */
export function variantsOf({ effects }: Bank): Record<string, readonly Note[]> {
  const variants: Record<string, readonly Note[]> = {};
  for (const [name, effect] of Object.entries(effects)) {
    for (const amount of amountsOf(name, effect)) variants[`${name}(${amount})`] = effect(amount);
  }
  return variants;
}
