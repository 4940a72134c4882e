import { signal } from '@preact/signals';
import { validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { Vault } from './vault';

/** Who a player is to the ranking server. */
export interface Player {
  /** 32 hex digits. Whoever has it owns the entries. */
  readonly secret: string;
  /** Scores are sent only while there is one. */
  readonly name?: string;
  /** Set from a choice to be ranked again until the server has heard of it. */
  readonly returning?: boolean;
  /** Secrets that this device had before, so that their entries can still be deleted. */
  readonly former: readonly string[];
}

const secret = z.string().check(z.regex(/^[0-9a-f]{32}$/));
export const playerSchema = z.looseObject({
  secret,
  name: z.optional(z.string()),
  returning: z.optional(z.boolean()),
  former: z.array(secret),
});

/** The device's player, shared between tabs. There is none until a name is picked. */
export class Identity {
  private readonly known = signal<Player | undefined>(undefined);

  constructor(private readonly vault: Vault) {
    this.catchUp();
    vault.watch((name) => name === 'player' && this.catchUp());
  }

  get player(): Player | undefined {
    return this.known.value;
  }

  keep(player: Player): void {
    this.vault.write('player', player);
    this.known.value = player;
  }

  private catchUp(): void {
    this.known.value = this.vault.read('player', (data) => validate(playerSchema, data, 'player', 'invalid-save'));
  }
}
