import { msg } from '@lingui/core/macro';

/** The step of a town's growth that brings each thing. */
export const [TENTS, HOUSES, MARKET, TOWERS, FESTIVAL] = [1, 2, 3, 4, 5];

export const steps = [
  msg`Pitch the tents`,
  msg`Build the houses`,
  msg`Open the market`,
  msg`Raise the towers`,
  msg`Hold the festival`,
];

export const finished = msg`The town is complete`;
