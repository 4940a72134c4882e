import * as z from 'zod/mini';
import { fail, ok, type Result } from './result';

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  int: 'a whole number',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
  string: 'text',
  boolean: 'true or false',
};

const UNITS: Record<string, string> = { array: ' items', string: ' characters' };

/** Shorter than zod's own locale, which every game would download. */
function messageOf(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
    case 'too_big':
    case 'too_small': {
      const bound = issue.code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
      return issue.origin in UNITS ? `must have ${bound}${UNITS[issue.origin]}` : `must be ${bound}`;
    }
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
    case 'unrecognized_keys':
      return `has an unknown field ${JSON.stringify(issue.keys[0].slice(0, 40))}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? `must be one of ${issue.options.join(', ')}` : 'is not valid';
    default:
      return 'is not valid';
  }
}

const fieldOf = (name: string, issue: Issue): string =>
  name + issue.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');

/** Only the first issue is reported, so zod may stop at the first value of a wrong type. */
const CONTEXT: z.core.ParseContextInternal<Issue> = { error: messageOf, abortEarly: true };

/** Checks `input`, which the caller knows as `name`. An error has the given `code` and names the field. */
export function validate<T>(schema: z.ZodMiniType<T>, input: unknown, name: string, code: string): Result<T> {
  try {
    const parsed = z.safeParse(schema, input, CONTEXT);
    if (parsed.success) return ok(parsed.data);
    const [issue] = parsed.error.issues;
    return fail(code, `${fieldOf(name, issue)} ${issue.message}`);
  } catch {
    // zod still gathers every value that is out of range, and very many overflow the stack.
    return fail(code, `${name} is too damaged to read`);
  }
}

export function parseJson(text: unknown, name: string, code: string): Result<unknown> {
  if (typeof text !== 'string') return fail(code, `${name} must be text`);
  try {
    return ok(JSON.parse(text.trim()));
  } catch (error) {
    return fail(code, `${name} is not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

export const checkSeed = (seed: unknown): Result<number> =>
  typeof seed === 'number' && seed >>> 0 === seed
    ? ok(seed >>> 0)
    : fail('invalid-seed', 'seed must be a whole number from 0 to 4294967295, such as Date.now() >>> 0');
