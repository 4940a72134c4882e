import { msg } from '@lingui/core/macro';

/** The step of restoration that brings each thing back to the palace. */
export const [LAMPS, ROOMS, FLOWERS, BANNERS, COURT] = [1, 2, 3, 4, 5];

export const steps = [
  msg`Light the lamps`,
  msg`Light the rooms`,
  msg`Grow the flowers`,
  msg`Hang the banners`,
  msg`Welcome the court`,
];
