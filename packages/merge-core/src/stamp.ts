export const RULES = 'merge';

export const VERSION = 1;
