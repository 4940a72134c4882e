// Importing the core itself on demand would keep every one of its exports in the page.
export { hint } from '@puzzle/match3-core';
