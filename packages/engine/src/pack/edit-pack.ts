/** Where a value stands in JSON text, with the values inside it by their names or indexes. */
interface Span {
  /** Where its field's name starts, or the value itself if it has none. */
  readonly lead: number;
  readonly start: number;
  end: number;
  readonly inside: Map<string | number, Span>;
}

/** The text must be valid JSON, after any byte-order mark. */
function spansOf(text: string): Span {
  const root: Span = { lead: 0, start: 0, end: text.length, inside: new Map() };
  const open = [root];
  let name: { text: string; at: number } | undefined;
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(
    /("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]|[\w.+-]+/g,
  )) {
    const parent = open[open.length - 1];
    if (colon) name = { text: JSON.parse(quoted), at: index };
    else if (token === ']' || token === '}') (open.pop() as Span).end = index + 1;
    else {
      const span = { lead: name?.at ?? index, start: index, end: index + token.length, inside: new Map() };
      parent.inside.set(name?.text ?? parent.inside.size, span);
      if (token === '[' || token === '{') open.push(span);
      name = undefined;
    }
  }
  return root.inside.get(0) as Span;
}

type Edit = readonly [start: number, end: number, text: string];

/** Adds a field before another, with the same space round it. */
function insertBefore(text: string, other: Span, name: string, value: string): Edit {
  const [gap] = text.slice(Math.max(0, other.lead - 200), other.lead).match(/\s*$/) ?? [''];
  const [colon] = text.slice(other.lead, other.start).match(/\s*:\s*$/) ?? [':'];
  return [other.lead, other.lead, `"${name}"${colon}${value},${gap || (colon.endsWith(' ') ? ' ' : '')}`];
}

export interface LevelEdit {
  /** The level's place in the pack, from 0. */
  readonly index: number;
  readonly moves: number;
  readonly stars: readonly number[] | null;
}

/** A valid pack's text with these move limits and stars. Every other character stays as it is. */
export function editPack(text: string, levels: readonly LevelEdit[]): string {
  const spans = spansOf(text).inside.get('levels') as Span;
  const edits = levels.flatMap(({ index, moves, stars }): Edit[] => {
    const level = spans.inside.get(index) as Span;
    const config = level.inside.get('config') as Span;
    const [oldMoves, oldStars] = [config.inside.get('moves'), level.inside.get('stars')];
    const [firstField] = config.inside.values();
    const withMoves: Edit = oldMoves
      ? [oldMoves.start, oldMoves.end, `${moves}`]
      : firstField
        ? insertBefore(text, firstField, 'moves', `${moves}`)
        : [config.start + 1, config.start + 1, `"moves": ${moves}`];
    if (!stars) return [withMoves];
    if (!oldStars) return [withMoves, insertBefore(text, config, 'stars', `[${stars.join(', ')}]`)];
    return [
      withMoves,
      ...[...oldStars.inside.values()].map(({ start, end }, star): Edit => [start, end, `${stars[star]}`]),
    ];
  });
  return edits
    .sort((a, b) => b[0] - a[0])
    .reduce((edited, [start, end, put]) => edited.slice(0, start) + put + edited.slice(end), text);
}
