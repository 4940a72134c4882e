import { computed, signal } from '@preact/signals';
import type { Vault } from '@puzzle/three-kit';

const GAME_MS = 120_000;
/** What each move is taken to have cost in a game that has come from another device without its clock. */
const MS_A_MOVE = 2000;
const ENTRY = 'clock';

/** The time left in a timed game. It is stored each second, so a reload gives none back. */
export class Clock {
  private readonly leftMs = signal(GAME_MS);
  readonly seconds = computed(() => Math.ceil(this.leftMs.value / 1000));
  private seed = 0;

  constructor(private readonly vault: Pick<Vault, 'read' | 'write'>) {}

  /** Takes up a game, new or saved. */
  set(seed: number, moves: number): void {
    const stored = this.vault.read(ENTRY, (data) => ({ ok: true, value: data as Record<string, unknown> | null }));
    const kept = moves && stored?.seed === seed ? stored.leftMs : undefined;
    this.seed = seed;
    this.leftMs.value = Math.max(0, typeof kept === 'number' ? kept : GAME_MS - moves * MS_A_MOVE);
  }

  advance(ms: number): void {
    const before = this.seconds.peek();
    const isFirst = this.leftMs.peek() === GAME_MS;
    this.leftMs.value = Math.max(0, this.leftMs.peek() - ms);
    if (isFirst || this.seconds.peek() !== before) this.save();
  }

  save(): void {
    this.vault.write(ENTRY, { seed: this.seed, leftMs: this.leftMs.peek() });
  }
}
