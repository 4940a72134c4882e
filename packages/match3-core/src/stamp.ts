export const RULES = 'match3';

export const VERSION = 1;
