import { checkStamp, fail, type GameRecord, ok, type Result } from '@puzzle/engine';
import type { ListKey } from '../ids';
import { packRecord } from '../packed-record';
import type { Core } from './load';
import type { Job, JobResults, Reply } from './messages';

type ListFields = Omit<GameRecord, 'seed' | 'moves'> & { readonly seed?: number };

function listKeyOf(core: Core, fields: ListFields, name: string): Result<ListKey> {
  const stamp = checkStamp(core, fields, name, 'invalid-record');
  if (!stamp.ok) return stamp;
  const key = core.configKey(fields.config, { version: fields.version });
  if (!key.ok) return key;
  if (typeof key.value !== 'string') throw new Error(`configKey of "${core.RULES}" must give text`);
  return ok({ rules: fields.rules, version: fields.version, configKey: key.value, seed: fields.seed });
}

function replay(core: Core, record: GameRecord): Result<JobResults['replay']> {
  const listKey = listKeyOf(core, record, 'record');
  if (!listKey.ok) return listKey;
  // Before the replay, since a stranger's rules may change what they are given.
  const packed = packRecord(record);
  const end = core.replay(record);
  if (!end.ok) return end;
  const { status } = end.value;
  if (status === 'playing') return fail('unfinished', `the game is unfinished after its ${record.moves.length} moves`);
  const { score, better } = core.rankOf(end.value);
  if (!Number.isFinite(score) || (better !== 'higher' && better !== 'lower')) {
    throw new Error(`rankOf of "${core.RULES}" must give a finite score, and "higher" or "lower" as better`);
  }
  const lost = status === 'lost';
  const { goals } = end.value as { readonly goals?: unknown };
  const winnable = !lost || (Array.isArray(goals) && goals.length > 0);
  return ok({ listKey: listKey.value, game: { outcome: { score, better, lost }, winnable, packed } });
}

/** Does a job. It throws only if a core breaks its contract. */
export function runJob(cores: ReadonlyMap<string, Core>, { kind, body }: Job): Reply {
  const request = JSON.parse(body.trim());
  const fields = kind === 'replay' ? request.record : request;
  const core = cores.get(fields.rules);
  if (!core) {
    const known = [...cores.keys()].join(', ');
    return fail(
      'unknown-rules',
      `this server has no rules ${JSON.stringify(fields.rules.slice(0, 40))}, only ${known}`,
    );
  }
  return kind === 'replay' ? replay(core, fields) : listKeyOf(core, fields, 'body');
}
