import { type State, type Vehicle, vehicles } from '@puzzle/slide-core';

const spotOf = ({ axis, length, row, col }: Vehicle): string => [axis, length, row, col].join();

const laneOf = ({ axis, length, row, col }: Vehicle): string =>
  [axis, length, axis === 'horizontal' ? row : col].join();

/** The share of the fuller board's vehicles, heroes aside, that have a twin on the other board. */
function shareAlike(one: State, other: State, describe: (vehicle: Vehicle) => string): number {
  const [ours, theirs] = [one, other].map((state) =>
    vehicles(state)
      .filter(({ id }) => id !== state.hero)
      .map(describe),
  );
  const most = Math.max(ours.length, theirs.length);
  let twins = 0;
  for (const description of ours) {
    const twin = theirs.indexOf(description);
    if (twin >= 0) twins += theirs.splice(twin, 1).length;
  }
  return twins / most;
}

/** Shared spots make two boards look alike. Shared lanes make them play alike, however the vehicles are parked. */
export const isNearCopy = (one: State, other: State): boolean =>
  shareAlike(one, other, spotOf) > 0.5 || shareAlike(one, other, laneOf) > 0.75;
