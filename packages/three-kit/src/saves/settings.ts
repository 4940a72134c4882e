import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { tableOf } from './table-schema';
import type { Vault } from './vault';

export type QualityChoice = 'auto' | 'high' | 'low';

export type AnimationSpeed = 'normal' | 'fast';

export interface Preferences {
  /** Volumes, from 0 to 1. */
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
  readonly vibration: boolean;
  /** Absent while it follows the system. */
  readonly reducedMotion?: boolean;
  readonly quality: QualityChoice;
  /** Absent means `normal`. */
  readonly animationSpeed?: AnimationSpeed;
  /** A language tag. Absent while it follows the browser. One that the game does not offer counts as absent. */
  readonly language?: string;
  /** A game's own switches. */
  readonly switches: Readonly<Record<string, boolean>>;
}

const DEFAULTS: Preferences = { music: 0.7, effects: 1, muted: false, vibration: true, quality: 'auto', switches: {} };

const FAST = 1.75;

const volume = z.number().check(z.minimum(0), z.maximum(1));
// `language` is checked where it is used, so that no value of it can cost the player their other settings.
const schema = z.looseObject({
  music: z.optional(volume),
  effects: z.optional(volume),
  muted: z.optional(z.boolean()),
  vibration: z.optional(z.boolean()),
  reducedMotion: z.optional(z.boolean()),
  quality: z.optional(z.enum(['auto', 'high', 'low'])),
  animationSpeed: z.optional(z.enum(['normal', 'fast'])),
  switches: z.optional(tableOf(z.boolean())),
});

/** What the player has chosen, remembered and shared between tabs. */
export class Settings {
  private readonly chosen = signal<Partial<Preferences>>({});
  readonly current: ReadonlySignal<Preferences> = computed(() => ({ ...DEFAULTS, ...this.chosen.value }));
  readonly reducedMotion: ReadonlySignal<boolean> = computed(
    () => this.current.value.reducedMotion ?? this.systemReducesMotion.value,
  );
  /** How many times as fast as usual a move plays. */
  readonly speed: ReadonlySignal<number> = computed(() => (this.current.value.animationSpeed === 'fast' ? FAST : 1));
  readonly volumes: { readonly music: ReadonlySignal<number>; readonly effects: ReadonlySignal<number> } = {
    music: computed(() => (this.current.value.muted ? 0 : this.current.value.music)),
    effects: computed(() => (this.current.value.muted ? 0 : this.current.value.effects)),
  };

  constructor(
    private readonly vault: Vault,
    private readonly systemReducesMotion: ReadonlySignal<boolean>,
  ) {
    this.chosen.value = this.stored();
    vault.watch((name) => {
      if (name === 'settings') this.chosen.value = this.stored();
    });
  }

  change(changes: Partial<Preferences>): void {
    const chosen = { ...this.stored(), ...changes };
    this.vault.write('settings', chosen);
    this.chosen.value = chosen;
  }

  isOn(name: string, byDefault = false): boolean {
    return this.current.value.switches[name] ?? byDefault;
  }

  setSwitch(name: string, on: boolean): void {
    this.change({ switches: { ...this.stored().switches, [name]: on } });
  }

  /** Until a setting is changed here, they are those of the origin's other games. */
  private stored(): Partial<Preferences> {
    return (
      this.vault.read('settings', (data) => validate(schema, data, 'settings', 'invalid-save')) ??
      Object.assign({}, ...this.vault.readOthers('settings').map((data) => z.safeParse(schema, data).data))
    );
  }
}
