import { msg } from '@lingui/core/macro';

/** The step of restoration that brings each thing to the party. */
export const [LIGHTS, GUESTS, DECORATIONS, CROWD, CONFETTI] = [1, 2, 3, 4, 5];

export const steps = [
  msg`Turn on the lights`,
  msg`Let the guests in`,
  msg`Decorate`,
  msg`Draw a crowd`,
  msg`Fire the confetti`,
];
