import { msg } from '@lingui/core/macro';

/** The step of restoration that does each thing in a hall. */
export const [TORCHES, CRYSTALS, RUBBLE, GATE, TREASURE] = [1, 2, 3, 4, 5];

export const steps = [
  msg`Light the torches`,
  msg`Wake the crystals`,
  msg`Clear the rubble`,
  msg`Open the gate`,
  msg`Find the treasure`,
];
