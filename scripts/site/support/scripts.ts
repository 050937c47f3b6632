// The browser's features that TypeScript uses. Types tell `Map.groupBy` from any other `groupBy`.
import { basename, relative, resolve } from "node:path";
import * as ast from "typescript/ast";
import { API, type Checker, type Symbol as Name, type Project } from "typescript/sync";
import { lookUp, type Use } from "./features.ts";

const BUILT_IN = /^lib\..*\.d\.ts$/;

/** Of the files under `folder` in a tsconfig.json's project. */
export function usesInScripts(tsconfig: string, folder: string): Use[] {
  const api = new API();
  try {
    const snapshot = api.createSnapshot({ openProjects: [resolve(tsconfig)] });
    const project = snapshot.getConfiguredProject(resolve(tsconfig));
    const paths = project?.program
      .getRootFileNames()
      .filter((path) => path.startsWith(resolve(folder)));
    if (!project || !paths?.length) throw new Error(`${tsconfig} has no files in ${folder}.`);
    const heirs = heirsIn(project);
    return paths.flatMap((path) => {
      const file = project.program.getSourceFile(path) as ast.SourceFile;
      return identifiersIn(file).flatMap((node) => {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        const place = `${relative(".", path)}:${line + 1}`;
        const features = namesAt(node, project.checker).flatMap((name) => featureOf(name, heirs));
        return features.map((feature) => ({ place, feature }));
      });
    });
  } finally {
    api.close();
  }
}

/** Those in types are left out, since they never run. */
function identifiersIn(node: ast.Node, found: ast.Identifier[] = []): ast.Identifier[] {
  if (ast.isIdentifier(node)) found.push(node);
  else if (!ast.isTypeNode(node) || ast.isExpressionWithTypeArguments(node)) {
    node.forEachChild((child) => void identifiersIn(child, found));
  }
  return found;
}

/** What an identifier stands for. In `const { a } = b`, that includes the property of `b`. */
function namesAt(node: ast.Identifier, checker: Checker): Name[] {
  const whole = ast.isBindingElement(node.parent) && checker.getTypeAtLocation(node.parent.parent);
  const property = whole ? checker.getPropertyOfType(whole, node.text) : undefined;
  return [checker.getSymbolAtLocation(node), property].filter((name) => name !== undefined);
}

/** The interfaces that extend each one. MDN lists the members of a mixin under those. */
function heirsIn({ program }: Project): Map<string, string[]> {
  const heirs = new Map<string, string[]>();
  for (const path of program.getSourceFileNames().filter((path) => BUILT_IN.test(basename(path)))) {
    for (const heir of program.getSourceFile(path)?.statements.filter(ast.isInterfaceDeclaration) ??
      []) {
      for (const base of heir.heritageClauses?.flatMap(({ types }) => [...types]) ?? []) {
        const name = base.getText().replace(/<.*/s, "");
        heirs.set(name, [...(heirs.get(name) ?? []), heir.name.text]);
      }
    }
  }
  return heirs;
}

function featureOf({ name, declarations }: Name, heirs: Map<string, string[]>): string[] {
  const declaration = declarations.find(({ path }) => BUILT_IN.test(basename(path)))?.resolve();
  if (!declaration) return [];
  const owners = ownersOf(declaration);
  const path = owners.map((owner) => owner.replace(/^Readonly|Constructor$/g, ""));
  const inherited = (heirs.get(owners.join(".")) ?? []).map((heir) => `api.${heir}`);
  const homes = [
    ["javascript.builtins", ...path].join("."),
    ["api", ...path].join("."),
    ...(owners.length > 0 ? inherited : ["api.Window"]),
    // The methods of typed arrays, and of iterators.
    ...(/^(Big)?(Int|Uint|Float)\d+\w*Array$/.test(path.join())
      ? ["javascript.builtins.TypedArray"]
      : []),
    ...(path.join() === "IteratorObject" ? ["javascript.builtins.Iterator"] : []),
  ];
  const isStatic = !ast.isInterfaceDeclaration(declaration.parent);
  const keys = [...(isStatic ? [`${name}_static`] : []), name, `${name.replace(/^on/, "")}_event`];
  const feature = homes.flatMap((home) => keys.map((key) => `${home}.${key}`)).find(lookUp);
  return feature ? [feature] : [];
}

/** The namespace, interface or variable that a declaration is in, outermost first. */
function ownersOf({ parent }: ast.Node): string[] {
  if (ast.isSourceFile(parent)) return [];
  const isNamed =
    ast.isInterfaceDeclaration(parent) ||
    ast.isVariableDeclaration(parent) ||
    ast.isModuleDeclaration(parent);
  const name = isNamed ? parent.name.getText() : "global";
  return [...ownersOf(parent), ...(name === "global" ? [] : [name])];
}
