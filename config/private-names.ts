import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';

/** A place in the source that names a member. At a declaration, `modifiers` is where those begin. */
interface Mention {
  readonly name: string;
  readonly start: number;
  readonly modifiers?: number;
}

/** What `this` stands for in some part of a file. */
interface Owner {
  readonly mentions: Mention[];
  /** Whether its members are copied to or from another object, which a `#name` would miss. */
  isCopied?: boolean;
}

const isThis = (node?: ESTree.Node | null): boolean => node?.type === 'ThisExpression';

function declarationsIn(body: ESTree.ClassBody): Mention[] {
  return body.body.flatMap((member) =>
    'accessibility' in member &&
    member.accessibility === 'private' &&
    !member.static &&
    member.key.type === 'Identifier' &&
    member.key.name !== 'constructor'
      ? { name: member.key.name, start: member.key.start, modifiers: member.start }
      : [],
  );
}

/** The declarations and uses of each `private` member that is only ever reached as `this.name`. */
function mentionsToRename(source: string, file: string): Mention[] {
  const classes: Owner[] = [];
  const owners: Owner[] = [{ mentions: [] }];
  const owner = (): Owner => owners[owners.length - 1];
  const methods = new Set<ESTree.Node>();
  const reachedOtherwise = new Set<unknown>();
  const enterFunction = (node: ESTree.Node): unknown => owners.push(methods.has(node) ? owner() : { mentions: [] });
  const leave = (): unknown => owners.pop();

  new Visitor({
    ClassBody(body): void {
      owners.push({ mentions: declarationsIn(body) });
      classes.push(owner());
    },
    'ClassBody:exit': leave,
    MethodDefinition: ({ value }): unknown => methods.add(value),
    FunctionExpression: enterFunction,
    'FunctionExpression:exit': leave,
    FunctionDeclaration: enterFunction,
    'FunctionDeclaration:exit': leave,
    MemberExpression({ object, property, computed }): void {
      if (property.type === 'Literal') reachedOtherwise.add(property.value);
      if (computed || property.type !== 'Identifier') return;
      if (isThis(object)) owner().mentions.push({ name: property.name, start: property.start });
      else reachedOtherwise.add(property.name);
    },
    ObjectPattern({ properties }): void {
      for (const part of properties) if ('key' in part && 'name' in part.key) reachedOtherwise.add(part.key.name);
    },
    SpreadElement({ argument }): void {
      owner().isCopied ||= isThis(argument);
    },
    CallExpression({ callee, arguments: given }): void {
      owner().isCopied ||= source.startsWith('Object.', callee.start) && given.some(isThis);
    },
  }).visit(parseSync(file, source).program);

  return classes.flatMap(({ mentions, isCopied }) => {
    const declared = new Set(mentions.filter(({ modifiers }) => modifiers).map(({ name }) => name));
    return isCopied ? [] : mentions.filter(({ name }) => declared.has(name) && !reachedOtherwise.has(name));
  });
}

/** Turns `private` members into `#name` ones, wherever that cannot change what the code does. */
export function withHashNames(source: string, file = 'source.ts'): string {
  return mentionsToRename(source, file)
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { start, modifiers = start }) =>
        `${text.slice(0, modifiers)}${text.slice(modifiers, start).replace('private ', '')}#${text.slice(start)}`,
      source,
    );
}

/** A minifier shortens a `#name`, but must keep a member that only TypeScript knows to be private. */
export const privateNames: Plugin = {
  name: 'private-names',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: { include: /\/src\/.*\.tsx?$/, exclude: /\/node_modules\// }, code: 'private ' },
    handler: (source, file): { code: string; map: null } => ({ code: withHashNames(source, file), map: null }),
  },
};
