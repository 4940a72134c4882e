import { msg } from '@lingui/core/macro';
import type { Message } from '@puzzle/three-kit';

/** The look of a chapter. */
export interface District {
  readonly name: Message;
  readonly ground: number;
  readonly paving: number;
  readonly tree: 'round' | 'palm' | 'pine';
  readonly leaves: readonly number[];
  readonly bushes: readonly number[];
  readonly water: number;
  readonly shops: readonly number[];
  readonly snow?: boolean;
}

export const DISTRICTS: readonly District[] = [
  {
    name: msg`Sunny Suburb`,
    ground: 0x84c95a,
    paving: 0xf2e4cc,
    tree: 'round',
    leaves: [0x3fa845, 0x5fbe43, 0x2f9650],
    bushes: [0x3a9f48, 0x52b446],
    water: 0x5cc6f0,
    shops: [0xf08a6c, 0x5fb0e8, 0xf6c453, 0x7cc79a],
  },
  {
    name: msg`Harvest Market`,
    ground: 0xbdbf5a,
    paving: 0xead3b4,
    tree: 'round',
    leaves: [0xf08a24, 0xf5b82e, 0xd9602e],
    bushes: [0x8a9c38, 0xc98a30],
    water: 0x58b4d6,
    shops: [0xc9684a, 0xe8b04e, 0x5f9c8c, 0xa86f9c],
  },
  {
    name: msg`Pinewood Works`,
    ground: 0x6cbc68,
    paving: 0xeadfc8,
    tree: 'pine',
    leaves: [0x1f7f56, 0x2c9460, 0x1b6f58],
    bushes: [0x2f8a55, 0x459c50],
    water: 0x4fb2dc,
    shops: [0xd9784a, 0xf0a63a, 0x5c9cdc, 0x4fb49c],
  },
  {
    name: msg`Palm Beach`,
    ground: 0xf6dfa0,
    paving: 0xfdf4e4,
    tree: 'palm',
    leaves: [0x2fb45c, 0x54c44e],
    bushes: [0x48b868, 0x7cc85a],
    water: 0x2fd0dc,
    shops: [0x3cc4c8, 0xff9a8a, 0xffd05a, 0x7fa8ff],
  },
  {
    name: msg`Blossom Heights`,
    ground: 0x9ad67e,
    paving: 0xf0e2e2,
    tree: 'round',
    leaves: [0xf7c3d8, 0xfadbe6, 0x6fbf6a],
    bushes: [0x54b262, 0x6cc070],
    water: 0x7cccf4,
    shops: [0xb496e8, 0xf59ab4, 0x7cc4d8, 0xf7d58a],
  },
  {
    name: msg`Snowy Summit`,
    ground: 0xe8f1fb,
    paving: 0xc4cede,
    tree: 'pine',
    leaves: [0x2a7f6c, 0x38907c],
    bushes: [0x4f9484, 0xf4f9ff],
    water: 0xa4dcf6,
    shops: [0xb8584e, 0x4c7cb8, 0xc8924c, 0x4f9484],
    snow: true,
  },
];
