const TOKEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in text
  /("(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)|\w+|[^ \t\r\n]|$/g;

const VALUE = 'a value';
const NAME = 'a field name in double quotes';
const COLON = 'a colon';
const END = 'the end';

/**
 * The line, column and cause of the first error in JSON text, if it has one. `JSON.parse` does not
 * always say where, and silently drops the first of two fields with one name.
 */
export function jsonError(text: string): string | undefined {
  /** For each open bracket: an object's field names so far, or `null` for a list. */
  const open: (Set<string> | null)[] = [];
  let wanted = VALUE;
  let last = '';
  for (const { 0: token, 1: string, 2: literal, index } of text.matchAll(TOKEN)) {
    const error = (cause: string): string => {
      const lines = text.slice(0, index).split(/\r\n?|\n/);
      return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${cause}`;
    };
    const names = open.at(-1);
    const closer = names ? '}' : ']';
    const afterValue = wanted !== VALUE && wanted !== NAME && wanted !== COLON;
    let complete = false;
    if (wanted === NAME && string) {
      if (names?.has(string)) return error(`${string.slice(0, 40)} is given twice`);
      names?.add(string);
      wanted = COLON;
    } else if (wanted === COLON && token === ':') wanted = VALUE;
    else if (wanted === VALUE && (string || literal)) complete = true;
    else if (wanted === VALUE && (token === '{' || token === '[')) {
      open.push(token === '{' ? new Set() : null);
      wanted = token === '{' ? NAME : VALUE;
    } else if (open.length && afterValue && token === ',') wanted = names ? NAME : VALUE;
    else if (open.length && token === closer && (afterValue || last === '{' || last === '[')) {
      open.pop();
      complete = true;
    } else if (token === closer && last === ',') return error(`no comma may come before ${closer}`);
    else if (token === '"') return error('this text has a line break, a tab, a stray \\ or no closing quote');
    else if (token || wanted !== END) {
      const found = /[^ -~]/.test(token[0] ?? '')
        ? `U+${token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
        : token.slice(0, 40);
      return error(`expected ${wanted}, but found ${token === '/' ? 'a comment' : found || END}`);
    }
    if (complete) wanted = open.length ? `a comma or ${open.at(-1) ? '}' : ']'}` : END;
    last = token;
  }
  return undefined;
}
