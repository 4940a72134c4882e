import { t } from '@lingui/core/macro';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { LaterSound } from './audio/later-sound';
import type { Sound } from './audio/sound';
import type { SoundBank } from './audio/sound-player';
import { watchIdle } from './page/idle';
import { Notices } from './page/notices';
import { Screens } from './page/screens';
import { stopPage } from './page/stop-page';
import { Tips } from './page/tips';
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

/** A game with no `sounds` is silent until it calls `kit.sound.setBank`. */
type SoundsOptional<Effect extends string> = Omit<KitOptions<Effect>, 'sounds'> & Partial<KitOptions<Effect>>;

const VAULT_ERRORS: Record<VaultFault, () => string> = {
  unavailable: () => t`This browser’s storage is blocked or full, so your progress is not being saved.`,
  damaged: () => t`A damaged save could not be opened. It has been set aside.`,
  newer: () => t`A save from a newer version of the game has been set aside.`,
};

function mediaSignal(query: string, lifetime: AbortSignal): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', (event) => Object.assign(matches, { value: event.matches }), { signal: lifetime });
  return matches;
}

/** The services that a game's page shares: its stage, storage, sound, notices and dialogs. `startKit` makes it. */
export class Kit<Effect extends string = never> {
  readonly query = new URLSearchParams(location.search);
  readonly notices = new Notices();
  readonly screens = new Screens();
  readonly tips: Tips;
  readonly vault: Vault;
  readonly settings: Settings;
  readonly progress: Progress;
  readonly sound: Sound<Effect | KitEffect>;
  readonly stage: Stage;
  private readonly disposal = new AbortController();
  /** Aborted by `dispose`. Pass it to `addEventListener` for a listener that must not outlive the kit. */
  readonly lifetime: AbortSignal = this.disposal.signal;

  constructor({ game, camera, sounds }: SoundsOptional<Effect>, context: WebGL2RenderingContext) {
    const { lifetime } = this;
    this.vault = new Vault(game, (error) => this.notices.warn(VAULT_ERRORS[error]()));
    addEventListener('storage', ({ key }) => this.vault.changedElsewhere(key), { signal: lifetime });
    this.settings = new Settings(this.vault, mediaSignal('(prefers-reduced-motion: reduce)', lifetime));
    this.progress = new Progress(this.vault);
    this.tips = new Tips(this.notices, this.progress, this.screens);
    this.sound = new LaterSound(sounds, this.settings.volumes, lifetime);
    const pinned = (['high', 'low'] as const).find((name) => name === this.query.get('quality'));
    const idle = watchIdle(lifetime);
    this.stage = new Stage({
      context,
      camera,
      quality: computed((): QualityChoice => pinned ?? this.settings.current.value.quality),
      reducedMotion: this.settings.reducedMotion,
      covered: computed(() => this.screen !== undefined || idle.value),
    });
    this.settings.speed.subscribe((baseSpeed) => Object.assign(this.stage.motion, { baseSpeed }));
    const { classList } = document.documentElement;
    const stop = this.settings.reducedMotion.subscribe((still) => classList.toggle('still', still));
    lifetime.addEventListener('abort', () => {
      stop();
      classList.remove('still');
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.stage.renderer.domElement;
  }

  /** The name of the dialog on top, if any. */
  get screen(): string | undefined {
    return this.screens.top;
  }

  show(screen: string): void {
    this.screens.show(screen);
  }

  /** Returns to the dialog before, or to the board. */
  back(): void {
    this.screens.back();
  }

  showBoard(): void {
    this.screens.clear();
  }

  vibrate(pattern: VibratePattern): void {
    // Before the first gesture ends, the browser refuses and logs an error.
    const allowed = navigator.userActivation?.hasBeenActive !== false;
    if (allowed && this.settings.current.peek().vibration) navigator.vibrate?.(pattern);
  }

  /** Takes the game off the page, with its canvas, sound, listeners and GPU memory. Another can then be started. */
  dispose(): void {
    if (this.lifetime.aborted) return;
    this.tips.clear();
    this.disposal.abort();
    this.sound.dispose();
    this.stage.dispose();
    this.canvas.remove();
  }
}

/** Adds the game's canvas to the page. Without WebGL 2 it says so there instead, and returns nothing. */
export function startKit<Effect extends string>(options: SoundsOptional<Effect>): Kit<Effect> | undefined {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'stage', ariaHidden: 'true' });
  const context = canvas.getContext('webgl2', { antialias: true, powerPreference: 'high-performance' });
  const game = document.title;
  if (!context) {
    return stopPage(t`${game} needs WebGL 2, which this browser lacks or has turned off. Try an up-to-date browser.`);
  }
  document.body.prepend(canvas);
  return new Kit(options, context);
}
