import { t } from '@lingui/core/macro';
import { joinPhrases } from '@puzzle/three-kit';
import type { Thing } from '../../board/things';
import { nameOf, thingName } from '../../play/speech';
import type { Color } from '../../rules-types';
import type { Theme } from '../../theme';
import { isGem, markOf, SPECIAL_SIGNS } from '../draft/board';
import type { Token } from '../draft/board-text';

/** What is on a cell of a draft, from the bottom up. */
export interface Layers {
  readonly floors: readonly Thing[];
  /** A gem or a special with no colour of its own is one that is dealt. */
  readonly content?: Thing;
  readonly covers: readonly Thing[];
}

const BASES: Record<string, string | undefined> = { '*': 'clearer', I: 'ice', K: 'item', W: 'growth' };

function plugInOf({ mechanics }: Theme, part: string): (Thing & { layer: string }) | undefined {
  const rules = mechanics?.find((view) => view.rules.token.sign === part[0])?.rules;
  const state = rules?.token.read(part.slice(1));
  return rules && state ? { kind: rules.name, state, layer: rules.layer } : undefined;
}

function contentOf(theme: Theme, token: Token, isTapped: boolean): Thing | undefined {
  const { base } = token;
  if (base[0] === '#') return { kind: 'block', state: Number(base[1] ?? 1) };
  if (!isGem(token)) return BASES[base] ? { kind: BASES[base] } : plugInOf(theme, base);
  const [special] = Object.entries(SPECIAL_SIGNS).find(([, sign]) => markOf(token, sign)) ?? [];
  if (special && isTapped) return { kind: `tap-${special}` };
  return { kind: special ?? 'gem', color: base === '.' ? undefined : (base as Color) };
}

export function layersOf(theme: Theme, token: Token, isTapped: boolean): Layers {
  const plugIns = token.marks.flatMap((mark) => plugInOf(theme, mark) ?? []);
  const tiles = markOf(token, '=');
  return {
    floors: [
      ...plugIns.filter(({ layer }) => layer === 'floor'),
      ...(tiles ? [{ kind: 'tile', state: tiles.length }] : []),
    ],
    content: contentOf(theme, token, isTapped),
    covers: [...(markOf(token, '&') ? [{ kind: 'chain' }] : []), ...plugIns.filter(({ layer }) => layer !== 'floor')],
  };
}

function contentName(theme: Theme, { base }: Token, content?: Thing): string {
  if (!content) return base === 'x' ? t`Hole` : t`Empty`;
  return content.kind === 'gem' && !content.color ? t`Any colour` : thingName(theme, content);
}

function markNames(theme: Theme, token: Token): (string | undefined)[] {
  const [entrance, outlet] = [markOf(token, '>')?.slice(1), markOf(token, '<')?.slice(1)];
  return [
    markOf(token, '$') && nameOf(theme, 'treasure'),
    markOf(token, 'S') && t`New pieces come in`,
    markOf(token, 'E') && t`Exit`,
    entrance === undefined ? undefined : t`Teleporter ${entrance} in`,
    outlet === undefined ? undefined : t`Teleporter ${outlet} out`,
  ];
}

/** A cell for a screen reader. */
export function cellName(theme: Theme, token: Token, isTapped: boolean): string {
  const { floors, content, covers } = layersOf(theme, token, isTapped);
  const others = [...covers, ...floors].map((thing) => thingName(theme, thing));
  return joinPhrases([contentName(theme, token, content), ...others, ...markNames(theme, token)]);
}

/** A brush by its sample, without the piece that the sample only stands on. */
export function sampleName(theme: Theme, sample: Token, isTapped: boolean): string {
  const { floors, content, covers } = layersOf(theme, sample, isTapped);
  const [own] = [...covers, ...floors];
  if (own) return thingName(theme, own);
  const bare = content && content.kind !== 'gem' ? { ...content, color: undefined } : content;
  return markNames(theme, sample).find(Boolean) ?? contentName(theme, sample, bare);
}
