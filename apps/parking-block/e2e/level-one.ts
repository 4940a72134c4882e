export const LEVEL_ONE = ['....BB', '....CC', 'AAD...', '..D...', 'E....F', 'E....F'];
