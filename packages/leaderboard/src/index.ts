export type { ListIds, Page, PageEntry, Ranked, Refused } from './answers';
export { DEFAULT_LIMITS, type Limits } from './limits';
export type { ServerOptions } from './options';
export { createServer, type Server } from './server';
