import { t } from '@lingui/core/macro';
import { unpackText } from '@puzzle/three-kit';
import { fail, ok, parseJson, type Result } from '@puzzle/three-kit/rules';
import * as z from 'zod/mini';
import type { Looks } from '../picture/theme-gaps';
import { type AdmitRules, admit, type Refusal } from './admit';
import { type CustomLevel, customLevel } from './custom-level';
import type { Draft } from './draft/draft';
import { levelFields } from './level-schema';
import { FIRST_SEED } from './review/start-error';

export const LINK_VERSION = 1;
/** Well within what static hosts take in an address. */
const MAX_LINK_LENGTH = 4000;
const MAX_LINK_BYTES = 16_000;
/** Gzip ends with its checksum and length, which tell one level from another. */
const CHECKSUM_LENGTH = 12;

const schema = z.object({ ...levelFields, config: z.looseObject({}) });

type LinkRefusal = Refusal | 'too-large' | 'newer' | 'no-goal';

function refuse(code: LinkRefusal): Result<never> {
  const sentences: Record<LinkRefusal, string> = {
    damaged: t`That link’s level is damaged or cut short.`,
    newer: t`That link is from a newer version of the game.`,
    foreign: t`That link’s level has pieces that this game does not.`,
    'too-large': t`That link is too long to be a level.`,
    'too-big': t`That link’s board is too big for a phone.`,
    'too-many-goals': t`That link’s level has more than three goals.`,
    'no-goal': t`That link’s level has no goal.`,
    unplayable: t`That link’s board cannot be played.`,
    'too-slow': t`That link’s level cascades for too long to play.`,
  };
  return fail(code, sentences[code]);
}

/** The level in the value of `?custom=`. An error's message is a sentence for the player. */
export async function readLevelLink(text: string, theme: Looks, rules: AdmitRules): Promise<Result<CustomLevel>> {
  if (text.length > MAX_LINK_LENGTH) return refuse('too-large');
  // Mail may break a link's line, and a sentence may leave its full stop on the end.
  const [, version, packed] = /^(\d+)\.([\w-]+)[.,;:!?)\]>"']*$/.exec(text.replace(/\s/g, '')) ?? [];
  if (Number(version) !== LINK_VERSION) return refuse(Number(version) > LINK_VERSION ? 'newer' : 'damaged');
  const unpacked = await unpackText(packed, MAX_LINK_BYTES);
  if (!unpacked.ok) return refuse(unpacked.error.code as LinkRefusal);
  const json = parseJson(unpacked.value, 'level', 'damaged');
  const level = json.ok && schema.safeParse(json.value).data;
  if (!level || (level.stars && level.stars[0] > level.stars[1])) return refuse('damaged');
  const draft = admit(level as unknown as Draft, theme, rules);
  if (!draft.ok) return refuse(draft.error.code as Refusal);
  if (!draft.value.config.goals?.length) return refuse('no-goal');
  return ok(customLevel(draft.value, `shared-${packed.slice(-CHECKSUM_LENGTH)}`, FIRST_SEED));
}
