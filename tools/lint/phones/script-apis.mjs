// Asks TypeScript which of the browser's objects each name belongs to, and MDN how old that is.
import { resolve } from "node:path";
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { isTooNew, mdn } from "./support.mjs";

/** @import { Checker, Type } from "typescript/sync" */
/** @import { Fault, File } from "./main.mjs" */

const BROWSER_DECLARATIONS = /\/lib\.[\w.]+\.d\.ts$/;
const { builtins } = mdn.javascript;
const OBJECTS = { ...builtins.Intl, ...builtins, ...mdn.api };

/**
 * @param {File[]} files
 * @returns {Fault[]}
 */
export function apiFaults(files) {
  const typescript = new API({ cwd: process.cwd() });
  try {
    const snapshot = typescript.createSnapshot({ openProjects: [resolve("tsconfig.json")] });
    const [{ program, checker }] = snapshot.getProjects();
    return files.flatMap((file) => {
      const tree = program.getSourceFile(resolve(file.name));
      const names = identifiersIn(tree);
      const symbols = checker.getSymbolAtLocation(names);
      return names
        .filter((name, index) => isFromBrowser(destructured(name, checker) ?? symbols[index]))
        .filter((name) => isNewApi(name, checker))
        .map((name) => ({ file, line: lineOf(name, tree), what: name.text }));
    });
  } finally {
    typescript.close();
  }
}

/**
 * @param {ast.Node} node
 * @returns {ast.Identifier[]}
 */
function identifiersIn(node) {
  const found = ast.isIdentifier(node) ? [node] : [];
  node.forEachChild((child) => {
    found.push(...identifiersIn(child));
  });
  return found;
}

/**
 * The property that a name takes in `const { submitter } = event`.
 * @param {ast.Identifier} name
 * @param {Checker} checker
 */
function destructured(name, checker) {
  const { parent } = name;
  if (!ast.isBindingElement(parent) || name !== (parent.propertyName ?? parent.name)) return undefined;
  return checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), name.text);
}

/** @param {import("typescript/sync").Symbol | undefined} symbol */
function isFromBrowser(symbol) {
  return symbol?.declarations.some(({ path }) => BROWSER_DECLARATIONS.test(path));
}

/**
 * @param {ast.Identifier} name
 * @param {Checker} checker
 */
function isNewApi(name, checker) {
  const { parent, text } = name;
  const isMember = ast.isPropertyAccessExpression(parent) && parent.name === name;
  if (!isMember && !ast.isBindingElement(parent)) {
    const isConstructed = ast.isNewExpression(parent) && parent.expression === name;
    if (text === "addEventListener") return hasSignal(parent);
    return isNewGlobal(text) || (isConstructed && isTooNew(OBJECTS[text]?.[text]));
  }
  const holder = isMember ? parent.expression : parent.parent;
  const type = checker.getNonNullableType(checker.getTypeAtLocation(holder));
  if (["window", "self", "globalThis"].includes(holder.text) && isNewGlobal(text)) return true;
  // On iOS 13.4 a media query has only `addListener`.
  if (text === "addEventListener")
    return hasSignal(parent.parent) || type.getSymbol()?.name === "MediaQueryList";
  const members = lineage(checker.getApparentType(type), checker).map((object) => OBJECTS[object]?.[text]);
  return isTooNew(OBJECTS[holder.text]?.[`${text}_static`] ?? members.find(Boolean));
}

/** @param {string} name */
function isNewGlobal(name) {
  return isTooNew(OBJECTS[name] ?? mdn.api.Window[name]);
}

/**
 * The names of a type and of all that it extends, as MDN has them. The nearest come first.
 * @param {Type} type
 * @param {Checker} checker
 * @returns {string[]}
 */
function lineage(type, checker) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((part) => lineage(part, checker));
  }
  const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
  const name = type.getSymbol()?.name.replace(/Constructor$/, "") ?? "";
  return [name, ...bases.flatMap((base) => lineage(base, checker))];
}

/**
 * Old phones ignore this option, and keep the listener.
 * @param {ast.Node} call One of `addEventListener`.
 */
function hasSignal(call) {
  const options = call.arguments?.[2]?.properties ?? [];
  return options.some(({ name }) => name?.text === "signal");
}

/**
 * @param {ast.Node} node
 * @param {ast.SourceFile} tree
 */
function lineOf(node, tree) {
  return tree.getLineAndCharacterOfPosition(node.getStart()).line + 1;
}
