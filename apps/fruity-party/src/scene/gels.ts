/** The two colours of each chapter's lights. The floor itself is always deep blue. */
export const GELS: readonly (readonly [number, number])[] = [
  [0xff30a8, 0x20d0ff],
  [0x30f0d0, 0x6078ff],
  [0xff9020, 0xff3080],
  [0x90f030, 0x20b8ff],
  [0xb050ff, 0xff5060],
  [0xffd030, 0xd040ff],
];
