export const RULES = 'slide';

export const VERSION = 1;
