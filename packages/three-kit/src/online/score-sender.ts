import { signal } from '@preact/signals';
import type { Identity, Player } from '../saves/identity';
import { type Outbox, type PendingScore, sameScore } from '../saves/outbox';
import type { Answer, Membership, RankingClient, Receipt, Trouble } from './client';
import { errorInWords } from './error-words';
import { WaitWatch } from './wait-watch';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;
/** A longer delay overflows a timer, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const NAME_ERRORS = ['invalid-name', 'name-limit'];
/** The server may take these once it is updated, or less busy. */
const ERRORS_FOR_NOW = [
  'unknown-rules',
  'missing-mechanic',
  'unsupported-version',
  'replay-time-limit',
  'not-allowed',
  'list-limit',
  'rules-failed',
];

/** A server in trouble may run out of time on any game. After these, the score waits for the next visit. */
const PAUSES_AFTER_TIME_LIMIT_MS = [5000, 30_000, 300_000];

const isAboutTheGame = ({ code, status }: Trouble): boolean =>
  code === 'banned' || (code !== 'unreachable' && [400, 413, 422].includes(status));

interface Sent {
  readonly score: PendingScore;
  readonly answer: Answer<Receipt>;
  /** How often the server has run out of time on it. */
  readonly timeouts: number;
  /** When to send it again, if it is still in the outbox. */
  readonly dueAt: number;
}

function sentWith(score: PendingScore, answer: Answer<Receipt>, timeouts = 0): Sent {
  const code = answer.ok ? '' : answer.error.code;
  if (code !== 'replay-time-limit')
    return { score, answer, timeouts, dueAt: ERRORS_FOR_NOW.includes(code) ? Infinity : 0 };
  return {
    score,
    answer,
    timeouts: timeouts + 1,
    dueAt: Date.now() + (PAUSES_AFTER_TIME_LIMIT_MS[timeouts] ?? Infinity),
  };
}

const lastSent = (all: readonly Sent[], score: PendingScore): Sent | undefined =>
  all.findLast((each) => sameScore(each.score, score));

/** Takes the outbox to the server, a score at a time, once the player has a name. */
export class ScoreSender {
  /** The last answer to each score since the page opened. */
  private readonly answers = signal<readonly Sent[]>([]);
  /** Why the server would not take the player's name, which has been cleared. */
  readonly nameError = signal<string | undefined>(undefined);
  /** @deprecated The earlier name of `nameError`. */
  readonly nameFault = this.nameError;
  /** Rises with each score that is taken. */
  readonly delivered = signal(0);
  /** True from the news that the player has left on another device, until they choose again. */
  readonly leftElsewhere = signal(false);
  /** Watches each request for the server's answer. */
  readonly wait = new WaitWatch();
  private round?: Promise<void>;
  private isRoundQueued = false;
  private isPaused = false;
  private failures = 0;
  private notBefore = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly client: RankingClient,
    private readonly outbox: Outbox,
    private readonly identity: Identity,
    private readonly lifetime?: AbortSignal,
  ) {}

  answerTo(score: PendingScore): Answer<Receipt> | undefined {
    return lastSent(this.answers.value, score)?.answer;
  }

  /** Tries now, unless the server has asked for a pause. Resolves when it has done what it can. */
  flush(): Promise<void> {
    // Else each call would add a request for a server that hangs to sit on.
    if (this.round && this.isRoundQueued) return this.round;
    this.isRoundQueued = true;
    this.round = Promise.resolve(this.round).then(() => {
      this.isRoundQueued = false;
      return this.sendAll();
    });
    return this.round;
  }

  /** Runs `work` once no score is on its way, and sends none until it is done. */
  async whilePaused<T>(work: () => Promise<T>): Promise<T> {
    this.isPaused = true;
    try {
      await this.round;
      return await work();
    } finally {
      this.isPaused = false;
      this.flush();
    }
  }

  /** Takes on what the player has chosen on another device, unless they have chosen here since `asked` was sent. */
  follow(asked: Player, { name = asked.name, withdrawn }: Membership): void {
    if (this.identity.player !== asked || !asked.name || asked.returning) return;
    if (withdrawn || name !== asked.name) this.identity.keep({ ...asked, name: withdrawn ? undefined : name });
    if (withdrawn) this.leftElsewhere.value = true;
  }

  private get isStopped(): boolean {
    return this.isPaused || Boolean(this.lifetime?.aborted);
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.timer);
    if (this.isStopped) return;
    if (Date.now() < this.notBefore) return this.retryIn(this.notBefore - Date.now());
    if (!(await this.announceReturn())) return;
    for (const score of this.outbox.scores) {
      const { player } = this.identity;
      if (!player?.name || player.returning || this.isStopped) return;
      const earlier = lastSent(this.answers.peek(), score);
      if (earlier && Date.now() < earlier.dueAt) continue;

      const answer = await this.wait.during(this.client.sendKeepingName(player.secret, player.name, score.record));
      if (!answer.ok && NAME_ERRORS.includes(answer.error.code)) return this.dropName(player, answer.error);
      if (!answer.ok && answer.error.code === 'withdrawn') return this.follow(player, { withdrawn: true });
      if (answer.ok) this.follow(player, { name: answer.value.name, withdrawn: false });
      this.note(score, answer);
      if (!answer.ok && ERRORS_FOR_NOW.includes(answer.error.code)) continue;
      if (!answer.ok && !isAboutTheGame(answer.error)) return this.backOff(answer.error);
      this.failures = 0;
      this.outbox.remove(score);
      if (answer.ok) this.delivered.value++;
    }
    const dueAt = Math.min(
      ...this.outbox.scores.map((score) => lastSent(this.answers.peek(), score)?.dueAt || Infinity),
    );
    if (dueAt < Infinity) this.retryIn(dueAt - Date.now());
  }

  /** The server refuses the scores of a player who has left until it hears this. Returns whether they can be sent. */
  private async announceReturn(): Promise<boolean> {
    const { player } = this.identity;
    if (!player?.name || !player.returning) return true;
    const answer = await this.wait.during(this.client.join(player.secret, player.name));
    if (answer.ok) {
      if (this.identity.player === player) this.identity.keep({ ...player, returning: undefined });
    } else if (NAME_ERRORS.includes(answer.error.code)) this.dropName(player, answer.error);
    else {
      const [newest] = this.outbox.scores;
      if (newest) this.note(newest, answer);
      this.backOff(answer.error);
    }
    return answer.ok;
  }

  private note(score: PendingScore, answer: Answer<Receipt>): void {
    const all = this.answers.peek();
    const others = all.filter((each) => !sameScore(each.score, score));
    this.answers.value = [...others, sentWith(score, answer, lastSent(all, score)?.timeouts)];
  }

  private dropName(asked: Player, error: Trouble): void {
    if (this.identity.player !== asked) return;
    this.nameError.value = errorInWords(error);
    this.identity.keep({ ...asked, name: undefined });
  }

  private backOff({ waitMs }: Trouble): void {
    this.notBefore = Date.now() + waitMs;
    // Spread out, so that a server that comes back is not met by every player at once.
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** this.failures++) * (1 + Math.random() / 4);
    this.retryIn(Math.max(waitMs, pause));
  }

  private retryIn(ms: number): void {
    this.timer = setTimeout(() => this.flush(), Math.min(ms, LONGEST_TIMER_MS));
  }
}

/** Whether a score that got this error is still in the outbox. */
export const willRetry = (error: Trouble): boolean => ERRORS_FOR_NOW.includes(error.code) || !isAboutTheGame(error);
