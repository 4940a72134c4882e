import { computed, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { MathUtils, type Ray, Raycaster, Scene, Vector2, Vector3, type Vector3Like, WebGLRenderer } from 'three';
import { Motion } from '../motion/motion';
import type { QualityChoice } from '../saves/settings';
import { AutoQuality, type Quality, TIERS } from './auto-quality';
import { fitCamera, type StageCamera } from './fit-camera';
import { FrameLoop } from './frame-loop';
import { warmUp } from './warm-up';

export interface StageOptions {
  /** Its canvas must cover the window. */
  readonly context: WebGL2RenderingContext;
  readonly camera: StageCamera;
  readonly quality: ReadonlySignal<QualityChoice>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  /** True while something covers the picture or nobody is looking, which stops ambient motion. */
  readonly covered: ReadonlySignal<boolean>;
}

/** In CSS pixels from the window's top left. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** Runs before each frame, with the milliseconds since the last. Returns true to ask for the next at once. */
export type FrameListener = (elapsed: number) => unknown;

/** A board that has room to spare sits this far above the foot of its space, so that a tip need not move it. */
const USUAL_FOOTER = 64;
const FOOTER_PIXELS_A_MS = 0.3;

/** The renderer, its camera and its clock. */
export class Stage {
  readonly scene = new Scene();
  readonly camera: StageCamera;
  readonly renderer: WebGLRenderer;
  readonly motion = new Motion(() => this.invalidate());
  readonly reducedMotion: ReadonlySignal<boolean>;
  readonly quality: ReadonlySignal<Quality>;
  /** Seconds, for ambient motion. It stands still under reduced motion. */
  time = 0;

  private readonly loop: FrameLoop;
  private readonly listeners = new Set<FrameListener>();
  private readonly autoQuality = new AutoQuality();
  private readonly automaticTier = signal(this.autoQuality.tier);
  private readonly fits = signal(0);
  private readonly raycaster = new Raycaster();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly pixelRatio: ReadonlySignal<number>;
  private readonly size = { width: 1, height: 1 };
  private space: Element;
  private subject: readonly Vector3[] = [];
  private readonly subscriptions: (() => void)[] = [];
  private readonly footer = { needed: 0, wanted: 0, preferred: USUAL_FOOTER };
  private started = false;
  private hasDrawn = false;
  private repainting = false;

  constructor(private readonly options: StageOptions) {
    const { context, camera, quality, reducedMotion, covered } = options;
    const canvas = context.canvas as HTMLCanvasElement;
    const tier = computed(() =>
      quality.value === 'auto' ? this.automaticTier.value : TIERS[quality.value === 'high' ? 0 : 2],
    );
    this.camera = camera;
    this.reducedMotion = reducedMotion;
    this.quality = computed(() => tier.value.quality);
    this.pixelRatio = computed(() => tier.value.pixelRatio);
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearAlpha(0);
    this.space = canvas;
    this.loop = new FrameLoop({
      draw: (elapsed, inPlay) => this.draw(elapsed, inPlay),
      wantsAmbient: () => !reducedMotion.peek() && !covered.peek(),
      wantsDisplayTimed: () => this.autoQuality.needsDisplayRate,
      onDisplayTimed: (frameMs) => {
        this.autoQuality.observeDisplay(frameMs);
        this.automaticTier.value = this.autoQuality.tier;
      },
    });
    this.resizes.observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => {
      this.renderer.setClearAlpha(0);
      this.warmUp();
    });
    this.subscriptions.push(
      this.pixelRatio.subscribe(() => this.resize()),
      reducedMotion.subscribe(() => this.invalidate()),
      covered.subscribe(() => this.invalidate()),
    );
  }

  /** Begins drawing. Call it once the scene holds everything that it will ever show. */
  start(): void {
    this.started = true;
    this.resize();
    // After the game's own effects, which swap materials when the quality changes.
    this.subscriptions.push(this.quality.subscribe(() => queueMicrotask(() => this.warmUp())));
  }

  /** Stops drawing for good, and gives up the WebGL context with all that is in it. */
  dispose(): void {
    this.started = false;
    this.loop.stop();
    this.motion.clear();
    this.listeners.clear();
    this.resizes.disconnect();
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Asks for a frame. */
  invalidate(): void {
    if (this.started) this.loop.request();
  }

  onFrame(listener: FrameListener): void {
    this.listeners.add(listener);
  }

  /** Resolves once the next frame is drawn. Unlike a tween, it outlasts `motion.clear`. */
  nextFrame(): Promise<void> {
    this.invalidate();
    return new Promise((resolve) => {
      const once = (): void => {
        this.listeners.delete(once);
        resolve();
      };
      this.onFrame(once);
    });
  }

  /** Keeps these points inside the board's space. Call it again after moving the camera. */
  frame(points: readonly Vector3[]): void {
    this.subject = points;
    this.fit();
  }

  /** The element that marks the room which the page's controls leave for the board. */
  setSpace(element: Element): void {
    this.space = element;
    this.resizes.observe(element);
    this.resize();
  }

  /** Keeps the board out of this many pixels at the foot of its space. */
  keepClear(pixels: number): void {
    const { footer } = this;
    if (pixels === footer.wanted) return;
    footer.wanted = pixels;
    if (!this.hasDrawn || this.reducedMotion.peek()) footer.needed = pixels;
    this.fit();
  }

  /** A component or effect that calls this follows the camera. */
  toScreen(point: Vector3Like): ScreenPoint {
    this.fits.value;
    const { x, y } = new Vector3().copy(point).project(this.camera);
    return { x: ((1 + x) * this.size.width) / 2, y: ((1 - y) * this.size.height) / 2 };
  }

  rayThrough({ x, y }: ScreenPoint): Ray {
    const { width, height } = this.size;
    this.raycaster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.camera);
    return this.raycaster.ray;
  }

  /** Draws again before the browser shows the canvas, once something else has wiped or used it. */
  repaint(): void {
    this.invalidate();
    // Until the first frame, nothing has been shown that could flicker.
    if (this.repainting || !this.started || !this.hasDrawn) return;
    this.repainting = true;
    queueMicrotask(() => {
      this.repainting = false;
      if (this.started && !document.hidden) this.render(0);
    });
  }

  private resize(): void {
    const { renderer, size } = this;
    const { clientWidth: width, clientHeight: height } = renderer.domElement;
    if (!width || !height) return;
    const ratio = Math.min(devicePixelRatio, this.pixelRatio.peek());
    if (width !== size.width || height !== size.height || ratio !== renderer.getPixelRatio()) {
      Object.assign(size, { width, height });
      renderer.setDrawingBufferSize(width, height, ratio);
      this.repaint();
    }
    this.fit();
  }

  private fit(): void {
    if (!this.subject.length) return;
    fitCamera(this.camera, this.subject, this.space.getBoundingClientRect(), this.size, this.footer);
    this.fits.value = this.fits.peek() + 1;
    this.invalidate();
  }

  private draw(elapsed: number, inPlay: boolean): boolean {
    if (!this.reducedMotion.peek()) this.time += elapsed / 1000;
    const moved = this.motion.step(elapsed);
    this.easeFooter(elapsed);
    const wanted = this.render(elapsed);
    this.hasDrawn = true;
    if (inPlay && this.options.quality.peek() === 'auto') {
      this.autoQuality.observe(elapsed);
      this.automaticTier.value = this.autoQuality.tier;
    }
    return moved || wanted;
  }

  private easeFooter(elapsed: number): void {
    const { footer } = this;
    if (footer.needed === footer.wanted) return;
    const step = elapsed * FOOTER_PIXELS_A_MS;
    footer.needed = MathUtils.clamp(footer.wanted, footer.needed - step, footer.needed + step);
    this.fit();
  }

  private render(elapsed: number): boolean {
    let wanted = false;
    for (const listener of this.listeners) if (untracked(() => listener(elapsed)) === true) wanted = true;
    this.renderer.render(this.scene, this.camera);
    return wanted;
  }

  private warmUp(): void {
    if (!this.started) return;
    warmUp(this.renderer, this.scene, this.camera);
    this.repaint();
  }
}
