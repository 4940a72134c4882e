import { checkStamp, fail, type GameRecord, ok, type Result } from '@puzzle/engine';
import type { Contest } from '../ids';
import type { Core } from './load';
import type { Job, Reply, Verdicts } from './messages';

type Subject = Omit<GameRecord, 'seed' | 'moves'> & { readonly seed?: number };

function contestOf(core: Core, subject: Subject, name: string): Result<Contest> {
  const stamp = checkStamp(core, subject, name, 'invalid-record');
  if (!stamp.ok) return stamp;
  const key = core.configKey(subject.config);
  if (!key.ok) return key;
  if (typeof key.value !== 'string') throw new Error(`configKey of "${core.RULES}" must give text`);
  return ok({ rules: subject.rules, version: subject.version, configKey: key.value, seed: subject.seed });
}

function replay(core: Core, record: GameRecord): Result<Verdicts['replay']> {
  const contest = contestOf(core, record, 'record');
  if (!contest.ok) return contest;
  const end = core.replay(record);
  if (!end.ok) return end;
  const { status } = end.value;
  if (status === 'playing') return fail('unfinished', `the game is unfinished after its ${record.moves.length} moves`);
  const { score, better } = core.rankOf(end.value);
  if (!Number.isFinite(score) || (better !== 'higher' && better !== 'lower')) {
    throw new Error(`rankOf of "${core.RULES}" must give a finite score, and "higher" or "lower" as better`);
  }
  return ok({ contest: contest.value, outcome: { score, better, lost: status === 'lost' } });
}

/** Does a job. It throws only if a core breaks its contract. */
export function judge(cores: ReadonlyMap<string, Core>, { kind, body }: Job): Reply {
  const request = JSON.parse(body.trim());
  const subject = kind === 'replay' ? request.record : request;
  const core = cores.get(subject.rules);
  if (!core) {
    const known = [...cores.keys()].join(', ');
    return fail(
      'unknown-rules',
      `this server has no rules ${JSON.stringify(subject.rules.slice(0, 40))}, only ${known}`,
    );
  }
  return kind === 'replay' ? replay(core, subject) : contestOf(core, subject, 'body');
}
