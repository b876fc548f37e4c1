// Holds scripts to ES2020, less the three parts of it that iOS 13.4 lacks.
import { parse, tokTypes } from "acorn";

/** @import { Token } from "acorn" */
/** @import { Fault, File } from "./main.mjs" */

/**
 * @param {File} file
 * @returns {Fault[]}
 */
export function syntaxFaults(file) {
  /** @type {Token[]} */
  const tokens = [];
  try {
    parse(file.source, { ecmaVersion: 2020, sourceType: "module", locations: true, onToken: tokens });
  } catch (error) {
    return [{ file, line: error.loc.line, what: `syntax beyond ES2020 (${error.message})` }];
  }
  return tokens.flatMap((token, index) => {
    const what = newSyntax(token, tokens.slice(index + 1, index + 3));
    return what ? [{ file, line: token.loc.start.line, what }] : [];
  });
}

/**
 * @param {Token} token
 * @param {Token[]} following
 */
function newSyntax({ type, value }, [second, third]) {
  if (typeof value === "bigint") return "BigInt";
  // A string may be on its way to `new RegExp`.
  if (/\(\?<[=!]/.test(value?.pattern ?? value)) return "lookbehind";
  if (type.keyword === "export" && second.type === tokTypes.star && third.value === "as")
    return "export * as";
  return null;
}
