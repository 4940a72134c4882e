import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Sound, type SoundBank } from './audio/sound';
import { Notices } from './notices';
import { Progress } from './saves/progress';
import { type QualityChoice, Settings } from './saves/settings';
import { Vault, type VaultFault } from './saves/vault';
import type { StageCamera } from './stage/fit-camera';
import { Stage } from './stage/stage';

/** The effects that the kit's own controls play. */
export type KitEffect = 'click' | 'star';

export interface KitOptions<Effect extends string> {
  /** Permanent: it names the game's keys in storage. */
  readonly game: string;
  readonly camera: StageCamera;
  readonly sounds: SoundBank<Effect | KitEffect>;
}

const VAULT_FAULTS: Record<VaultFault, string> = {
  unavailable: 'This browser’s storage is blocked or full, so your progress is not being saved.',
  damaged: 'A damaged save could not be opened. It has been set aside.',
  newer: 'A save from a newer version of the game has been set aside.',
};

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', (event) => {
    matches.value = event.matches;
  });
  return matches;
}

/** All that one game's page has one of. `startKit` makes it. */
export class Kit<Effect extends string = never> {
  readonly query = new URLSearchParams(location.search);
  readonly notices = new Notices();
  readonly vault: Vault;
  readonly settings: Settings;
  readonly progress: Progress;
  readonly sound: Sound<Effect | KitEffect>;
  readonly stage: Stage;
  private readonly screens = signal<readonly string[]>([]);

  constructor({ game, camera, sounds }: KitOptions<Effect>, context: WebGL2RenderingContext) {
    this.vault = new Vault(game, (fault) => this.notices.warn(VAULT_FAULTS[fault]));
    addEventListener('storage', ({ key }) => this.vault.changedElsewhere(key));
    this.settings = new Settings(this.vault, mediaSignal('(prefers-reduced-motion: reduce)'));
    this.progress = new Progress(this.vault);
    this.sound = new Sound(sounds, this.settings.volumes);
    const pinned = (['high', 'low'] as const).find((name) => name === this.query.get('quality'));
    this.stage = new Stage({
      context,
      camera,
      quality: computed((): QualityChoice => pinned ?? this.settings.current.value.quality),
      reducedMotion: this.settings.reducedMotion,
      covered: computed(() => this.screen !== undefined),
    });
    this.settings.reducedMotion.subscribe((still) => document.documentElement.classList.toggle('still', still));
  }

  get canvas(): HTMLCanvasElement {
    return this.stage.renderer.domElement;
  }

  /** The name of the dialog on top, if any. */
  get screen(): string | undefined {
    return this.screens.value.at(-1);
  }

  show(screen: string): void {
    this.screens.value = [...this.screens.peek().filter((name) => name !== screen), screen];
  }

  /** Returns to the dialog before, or to the board. */
  back(): void {
    this.screens.value = this.screens.peek().slice(0, -1);
  }

  showBoard(): void {
    this.screens.value = [];
  }

  vibrate(pattern: VibratePattern): void {
    // Before the first gesture ends, the browser refuses and logs an error.
    const allowed = navigator.userActivation?.hasBeenActive !== false;
    if (allowed && this.settings.current.peek().vibration) navigator.vibrate?.(pattern);
  }
}

/** Adds the game's canvas to the page. Without WebGL 2 it says so there instead, and returns nothing. */
export function startKit<Effect extends string>(options: KitOptions<Effect>): Kit<Effect> | undefined {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'stage', ariaHidden: 'true' });
  const context = canvas.getContext('webgl2', { antialias: true, powerPreference: 'high-performance' });
  if (context) {
    document.body.prepend(canvas);
    return new Kit(options, context);
  }
  const textContent = `${document.title} needs WebGL 2, which this browser lacks or has turned off. Try an up-to-date browser.`;
  document.body.replaceChildren(
    Object.assign(document.createElement('p'), { className: 'unsupported', role: 'alert', textContent }),
  );
  return undefined;
}
