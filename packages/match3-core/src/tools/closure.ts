/** The `starts`, and every cell that steps lead to from them. */
export function closure(starts: Iterable<number>, stepsFrom: (cell: number) => readonly number[]): Set<number> {
  const reached = new Set(starts);
  for (const cell of reached) for (const next of stepsFrom(cell)) reached.add(next);
  return reached;
}
