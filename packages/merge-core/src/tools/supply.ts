// Upper bounds on what a level can yield, whatever is dealt and however well it is played.
import type { Setup } from '../config/read-config';
import { tablesOf } from '../config/tables';
import { BLOCKED, type Kind, kindOf, REMOVER, RUBBLE, tierOf, WANDERER, WILDCARD } from '../piece';
import { mergeGain } from '../turn/resolve';

export class Supply {
  /** Each kind that can come into the player's hand. */
  private readonly held: ReadonlySet<Kind>;
  private readonly moves: number;

  constructor(private readonly setup: Setup) {
    const { decks, prices } = tablesOf(setup.settings);
    const dealt = decks.flatMap(({ pieces, weights }) => pieces.filter((_, index) => weights[index]));
    this.moves = setup.settings.moves ?? Infinity;
    // A placement earns at most a joker for each tier and for each link.
    const jokers = setup.settings.jokers + (this.moves - 1) * 2 * setup.settings.tiers;
    const bought = [...prices].flatMap(([piece, price]) => (price <= jokers ? piece : []));
    this.held = new Set([...setup.settings.queue, ...dealt, ...bought].map(kindOf));
  }

  get canClearRubble(): boolean {
    return this.held.has(REMOVER) || tablesOf(this.setup.settings).mergesClearRubble;
  }

  get rubble(): number {
    return this.given(RUBBLE) + (this.held.has(WILDCARD) ? this.moves : 0);
  }

  get wanderers(): number {
    return this.given(WANDERER) + (this.held.has(WANDERER) ? this.moves : 0);
  }

  /** The most buildings of `kind` that can be made. */
  made(kind: Kind): number {
    if (!this.canMake(kind)) return 0;
    const worths = this.worthsUpTo(kind);
    const given = [...worths].reduce(
      (sum, [each, worth]) => sum + (each === kind ? 0 : worth * this.standing(each)),
      0,
    );
    const best = Math.max(0, ...[...worths].map(([each, worth]) => (this.canPlace(each) ? worth : 0)));
    const givenTraps = tablesOf(this.setup.settings).trapped === kind ? this.given(WANDERER) : 0;
    return Math.floor((given + (best && best * this.moves)) / (worths.get(kind) as number)) + givenTraps;
  }

  /** The most people that the city can have. */
  get population(): number {
    const tables = tablesOf(this.setup.settings);
    const kinds = [...tables.populations.keys()].filter((kind) => tables.populations[kind]);
    const given = kinds.reduce((sum, kind) => sum + tables.populations[kind] * this.standing(kind), 0);
    const placed = Math.max(...kinds.map((kind) => (this.canPlace(kind) ? tables.populations[kind] : 0)));
    const gains = kinds.map((kind) =>
      tierOf(kind) > 1 && mergeGain(tables, kind) ? mergeGain(tables, kind) * this.made(kind) : 0,
    );
    return gains.reduce((sum, gain) => sum + gain, given + placed * this.moves);
  }

  private given(kind: Kind): number {
    return this.setup.kinds.filter((each) => each === kind).length;
  }

  /** On the starting board, with its wanderers taken as trapped. */
  private standing(kind: Kind): number {
    return this.given(kind) + (tablesOf(this.setup.settings).trapped === kind ? this.given(WANDERER) : 0);
  }

  /** Whether one placement can add a building of `kind`, as itself, a wanderer or a wildcard. */
  private canPlace(kind: Kind): boolean {
    const { trapped, groupSizes } = tablesOf(this.setup.settings);
    if (this.held.has(kind) || (kind === trapped && this.held.has(WANDERER))) return true;
    return this.held.has(WILDCARD) && groupSizes[kind] > 0 && (this.standing(kind) > 0 || this.canMerge(kind - 1));
  }

  private canMerge(kind: Kind): boolean {
    const land = this.setup.kinds.filter((each) => each !== BLOCKED).length;
    const size = tablesOf(this.setup.settings).groupSizes[kind];
    return size > 0 && size <= land && this.canMake(kind);
  }

  private canMake(kind: Kind): boolean {
    const isTrapped = kind === tablesOf(this.setup.settings).trapped && this.wanderers > 0;
    return isTrapped || this.canPlace(kind) || this.canMerge(kind - 1);
  }

  /** For each tier of a chain up to `kind`, how many of the first tier go into one of it. */
  private worthsUpTo(kind: Kind): Map<Kind, number> {
    const { groupSizes } = tablesOf(this.setup.settings);
    const worths = new Map<Kind, number>();
    for (let [each, worth] = [kind - tierOf(kind) + 1, 1]; each <= kind; worth *= groupSizes[each++])
      worths.set(each, worth);
    return worths;
  }
}
