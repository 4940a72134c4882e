import { sep } from 'node:path';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const isPrivate = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private ||
  (member.name && ts.isPrivateIdentifier(member.name));

function publicPart(node) {
  if (ts.isVariableDeclaration(node)) return node.parent.parent;
  if (!ts.isClassDeclaration(node)) return node;
  const members = node.members.filter((member) => !isPrivate(member));
  return ts.factory.updateClassDeclaration(
    node,
    node.modifiers,
    node.name,
    node.typeParameters,
    node.heritageClauses,
    members,
  );
}

const textOf = (symbol) =>
  symbol.declarations
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, publicPart(node), node.getSourceFile()))
    .join('\n')
    .replace(/^declare /gm, '')
    // The bundler numbers the names that clash.
    .replace(/\$\d+\b/g, '');

const byName = (a, b) => (a.name < b.name ? -1 : 1);

/** For each entry of an installed package: the names that it exports, and as text their types and all that those use. */
export function declarationsOf({ folder, entries }) {
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    options,
  );
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const isOurs = (node) => node.getSourceFile().fileName.startsWith(`${folder.replaceAll(sep, '/')}/dist/`);
  const isTopLevel = (node) => ts.isSourceFile(publicPart(node).parent ?? node.parent);
  const exported = entries.map(({ types }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types))).toSorted(byName),
  );
  const seen = new Set(exported.flat().map(resolve));

  function usedBy(node, found = []) {
    const named = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = named && resolve(named);
    if (
      symbol &&
      !seen.has(symbol) &&
      symbol.declarations?.some((each) => each.parent && isOurs(each) && isTopLevel(each))
    ) {
      seen.add(symbol);
      found.push(symbol);
      for (const declaration of symbol.declarations) usedBy(declaration, found);
    }
    ts.forEachChild(node, (child) => void usedBy(child, found));
    return found;
  }

  return entries.map(({ specifier }, index) => {
    const symbols = exported[index].map(resolve);
    const own = symbols.filter((symbol) => symbol.declarations.every(isOurs));
    const hidden = own.flatMap((symbol) => symbol.declarations.flatMap((node) => usedBy(node))).toSorted(byName);
    const names = exported[index].map(({ name }) => name);
    const values = names.filter((_, at) => symbols[at].flags & ts.SymbolFlags.Value);
    const sections = {
      Values: [values.join(', ')],
      Types: [names.filter((name) => !values.includes(name)).join(', ')],
      Declarations: own.map(textOf),
      'Used by those, and not exported': hidden.map(textOf),
    };
    const text = Object.entries(sections).map(([title, lines]) => [`// ${title}`, ...lines, ''].join('\n'));
    return { specifier, names, values, text: text.join('\n') };
  });
}
