/** The ids of the levels that a pack's text marks as hard. The build has checked the pack, so this need not. */
export function hardLevelsOf(packText: string): ReadonlySet<string> {
  const { levels } = JSON.parse(packText) as { levels: readonly { id: string; hard?: boolean }[] };
  return new Set(levels.filter((level) => level.hard).map((level) => level.id));
}
