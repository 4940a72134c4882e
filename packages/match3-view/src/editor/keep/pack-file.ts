import { plural, t } from '@lingui/core/macro';
import { createPlayRules } from '@puzzle/match3-core';
import * as plugIns from '@puzzle/match3-core/mechanics';
import { joinPhrases } from '@puzzle/three-kit';
import { MAX_LEVELS, type MyLevels, nameOfDraft, type StoredLevel } from '@puzzle/three-kit/editor';
import { type Fault, fail, ok, type Result } from '@puzzle/three-kit/rules';
import type { Looks } from '../../picture/theme-gaps';
import { type AdmitRules, admit, type Refusal } from '../admit';
import type { Draft } from '../draft/draft';

const MAX_FILE_BYTES = 1_000_000;
/** Finding that a board has no move takes a hundred times as long as dealing one that has. */
const MAX_UNPLAYABLE = 3;
/** The page gets a turn this often. */
const SLICE_MS = 30;

/** With every plug-in, so that a level of another game costs a pack only that level. */
const packRules = createPlayRules({ mechanics: Object.values(plugIns) });

/** A pack of the levels that can be played, oldest first. There is no text if none can. */
export function exportPack(
  levels: readonly StoredLevel<Draft>[],
  theme: Looks,
  rules: AdmitRules,
): { readonly text?: string; readonly report: string } {
  const sound = levels.filter(({ draft }) => admit(draft, theme, rules).ok).reverse();
  const pack = {
    name: t`My Levels`,
    levels: sound.map(({ id, draft }) => ({ id, ...draft, name: nameOfDraft(draft) })),
  };
  const leftOut = levels.length - sound.length;
  const report = [
    sound.length && plural({ levels: sound.length }, { one: '# level exported.', other: '# levels exported.' }),
    leftOut &&
      plural(leftOut, {
        one: '# level was left out, because it cannot be played yet.',
        other: '# levels were left out, because they cannot be played yet.',
      }),
  ];
  return {
    text: sound.length ? `${JSON.stringify(pack, null, 2)}\n` : undefined,
    report: report.filter(Boolean).join(' '),
  };
}

/** Windows saves "Unicode" as UTF-16 with a byte-order mark. */
function decode(bytes: Uint8Array): string | undefined {
  const encoding = { 'ff,fe': 'utf-16le', 'fe,ff': 'utf-16be' }[
    [...bytes.slice(0, 2)].map((byte) => byte.toString(16)).join()
  ];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** `numbers` are the levels' places in their pack. */
function refusalInWords(refusal: Refusal, numbers: readonly number[]): string {
  const reason = {
    damaged: t`an error`,
    foreign: t`pieces that are not in this game`,
    'too-big': t`a board over 8 columns or 9 rows, which a phone cannot show`,
    'too-many-goals': t`more than three goals`,
    unplayable: t`a board that cannot be played`,
    'too-slow': t`cascades that are too long to play`,
  }[refusal];
  const which = joinPhrases([...numbers.slice(0, 5).map(String), numbers.length > 5 && '…']);
  return plural(
    { levels: numbers.length },
    {
      one: `Level ${which} was left out, because it has ${reason}.`,
      other: `Levels ${which} were left out, because each has ${reason}.`,
    },
  );
}

/** The core says where the error is only in its English. A message of another form gives the plainest sentence. */
function unreadableInWords({ code, message }: Fault): string {
  if (code === 'missing-mechanic') return t`That file has pieces that this game does not.`;
  const [, level] = /^level (\d+)/.exec(message) ?? [];
  const [, line] = /^pack is not valid JSON.*?\bline (\d+)/.exec(message) ?? [];
  const [, field] = /^pack\.([\w.]{1,40})/.exec(message) ?? [];
  if (level) return t`That pack has an error in level ${level}.`;
  if (line) return t`That file is not a level pack: it cannot be read at line ${line}.`;
  return field
    ? t`That file is not a level pack: its field ${field} is wrong or missing.`
    : t`That file is not a level pack.`;
}

const noRoom = (): Result<never> =>
  fail('full', t`That pack does not fit, because My Levels holds at most ${MAX_LEVELS} levels.`);

/** Adds a pack's levels to My Levels. The value and the error's message both say what happened, in a player's words. */
export async function importPack(
  file: Blob,
  levels: MyLevels<Draft>,
  theme: Looks,
  rules: AdmitRules,
): Promise<Result<string>> {
  if (file.size > MAX_FILE_BYTES)
    return fail('too-large', t`That file is over 1 MB, which is more than any level pack.`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes && decode(new Uint8Array(bytes));
  if (text === undefined) return fail('not-text', t`That file is not a level pack saved as UTF-8 text.`);
  const pack = packRules.parsePack(text);
  if (!pack.ok) return fail(pack.error.code, unreadableInWords(pack.error));
  if (pack.value.levels.length > MAX_LEVELS) return noRoom();

  const admitted: { id: string; draft: Draft }[] = [];
  const refused = new Map<Refusal, number[]>();
  let [unplayable, slice] = [0, performance.now()];
  for (const [index, { id, ...level }] of pack.value.levels.entries()) {
    const draft = admit(level, theme, rules);
    const refusal = draft.ok ? undefined : (draft.error.code as Refusal);
    if (draft.ok) admitted.push({ id, draft: draft.value });
    if (refusal) refused.set(refusal, [...(refused.get(refusal) ?? []), index + 1]);
    if (refusal === 'unplayable' || refusal === 'too-slow') unplayable++;
    if (unplayable > MAX_UNPLAYABLE) return fail('unplayable', t`That pack has too many levels that cannot be played.`);
    if (performance.now() - slice < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    slice = performance.now();
  }

  const fresh = admitted.filter(({ draft }) => !levels.findSame(draft));
  if (levels.all.peek().length + fresh.length > MAX_LEVELS) return noRoom();
  for (const { id, draft } of fresh) levels.add(draft, id);
  const known = admitted.length - fresh.length;
  const report = [
    fresh.length && plural({ levels: fresh.length }, { one: '# level added.', other: '# levels added.' }),
    known && plural(known, { one: '# level was already here.', other: '# levels were already here.' }),
    ...[...refused].map(([refusal, numbers]) => refusalInWords(refusal, numbers)),
  ].filter(Boolean);
  return admitted.length ? ok(report.join(' ')) : fail('refused', report.join(' '));
}
