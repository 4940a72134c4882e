// What the errors of both databases mean.

/** Network errors, PostgreSQL starting or stopping, and too many connections. */
const UNREACHABLE = /^(ECONN|ETIMEDOUT|E(HOST|NET)UNREACH|EAI_AGAIN|EPIPE|57P0|53300)|^Connection terminated/;

/** PgBouncer has one code for all its errors, so only the words tell an outage from a wrong password. */
const POOLER_CODE = '08P01';
const POOLER_TEMPORARY = /_timeout|server_login_retry|cannot connect|no more connections|conn crashed|shutting down/;

const STORAGE_STATES: readonly (readonly [codes: RegExp, state: string])[] = [
  [/^(SQLITE_FULL|53100)/, 'is full'],
  // What SQLite gives for a quota, a limit on a file's size, or no room for its shared memory.
  [/^(SQLITE_IOERR|58030)/, 'is on a disk that is full or failing'],
  [/^(SQLITE_READONLY|25006)/, 'is read-only'],
  [/^(SQLITE_BUSY|55P03)/, 'is locked'],
];

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

/** ECONNREFUSED from a host with several addresses has a code but no message. */
export const causeOf = (error: unknown): string => (error as Error).message || codeOf(error);

export const isBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');

export const isReadOnly = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_READONLY');

const storageStateOf = (error: unknown): string | undefined =>
  STORAGE_STATES.find(([codes]) => codes.test(codeOf(error)))?.[1];

/** What anyone may be told. The cause itself can name a path or a host. */
export const publicCauseOf = (error: unknown): string => `the database ${storageStateOf(error) ?? 'is not available'}`;

/** Whether it may end with no change to the server's settings, unlike a wrong password. */
export function isTemporary(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  if (code === POOLER_CODE) return POOLER_TEMPORARY.test(causeOf(error));
  return storageStateOf(error) !== undefined || UNREACHABLE.test(code ?? causeOf(error));
}
