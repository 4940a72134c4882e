export type { AllowedDailies, AllowedList, AllowListFile } from './allow-list/file';
export type { ListIds, Membership, Page, PageEntry, Ranked, Refused, Standing } from './answers';
export { DEFAULT_LIMITS, type Limits } from './limits';
export type { ServerOptions } from './options';
export { createServer, type Server } from './server';
