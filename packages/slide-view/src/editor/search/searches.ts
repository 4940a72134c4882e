import { signal } from '@preact/signals';
import { JobWorker, type WorkerLike } from '@puzzle/three-kit/editor';
import type { HarderBoard, Job } from './jobs';
import type { Verdict } from './verdict';

/** A key that is held down should not start a search at each step. */
const PAUSE_MS = 60;

const startWorker = (): WorkerLike => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Keeps the verdict on the latest board, and looks for a harder one. An edit drops whatever was for the board before. */
export class Searches {
  readonly verdict = signal<Verdict>({ kind: 'unknown', done: false });
  readonly isHardening = signal(false);
  private readonly worker: JobWorker<Job, Verdict | HarderBoard>;
  private board?: string;
  private waiting?: (verdict: Verdict) => void;

  constructor(newWorker: () => WorkerLike = startWorker) {
    this.worker = new JobWorker(newWorker);
  }

  follow(board: string): void {
    if (board === this.board) return;
    this.board = board;
    this.dropWishes();
    const show = (answer: unknown): void => {
      const verdict = answer as Verdict;
      const { waiting } = this;
      this.verdict.value = verdict;
      if (!verdict.done) return;
      this.waiting = undefined;
      waiting?.(verdict);
    };
    show({ kind: 'unknown', done: false });
    this.worker.start({ board }, show, () => show({ ...this.verdict.peek(), done: true }), PAUSE_MS);
  }

  /** Calls back once the board is judged, unless it is edited or something else is asked first. */
  whenJudged(act: (verdict: Verdict) => void): void {
    if (this.verdict.peek().done) act(this.verdict.peek());
    else this.waiting = act;
  }

  /** Only for a board that has been judged solvable in `moves`. It calls back with nothing if it finds none. */
  findHarder(moves: number, onFound: (board: string | undefined) => void): void {
    if (this.isHardening.peek() || this.board === undefined) return;
    this.isHardening.value = true;
    const end = (answer?: unknown): void => {
      this.isHardening.value = false;
      onFound((answer as HarderBoard | undefined)?.board);
    };
    this.worker.start({ board: this.board, harderThan: moves }, end, end);
  }

  /** Forgets what was asked for, as when the player turns to another screen. The judging goes on. */
  dropWishes(): void {
    this.waiting = undefined;
    if (this.isHardening.peek()) this.worker.cancel();
    this.isHardening.value = false;
  }

  /** Frees the worker. A verdict that was cut short starts again at the next `follow`. */
  stop(): void {
    if (!this.verdict.peek().done) this.board = undefined;
    this.dropWishes();
    this.worker.dispose();
  }
}
