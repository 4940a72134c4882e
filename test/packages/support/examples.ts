import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const codeBlocks = (markdown: string) =>
  [...markdown.matchAll(/^```(\w+)\n([\s\S]*?)^```$/gm)].map(([, language, code]) => ({ language, code }));

/** The code blocks whose first line is a comment that names a file. */
export const filesIn = (markdown: string): Record<string, string> =>
  Object.fromEntries(
    codeBlocks(markdown).flatMap(({ code }) => {
      const name = code.match(/^(?:\/\/|<!--) ([\w-]+\.\w+)(?: -->)?\n/)?.[1];
      return name ? [[name, code]] : [];
    }),
  );

/** What an example says that it prints, in a comment after each `console.log`. */
export const promisedOutput = (code: string) =>
  [...code.matchAll(/console\.log\(.*\); \/\/ (.+)$/gm)].map(([, printed]) => printed).join(' ');

export const onOneLine = (text: string) => text.trim().replace(/\s+/g, ' ');

export function writeFiles(folder: string, files: Record<string, string>) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
