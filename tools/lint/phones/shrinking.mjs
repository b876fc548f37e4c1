// rjsmin and rcssmin do not parse, so they can change what a file means. These parsers notice.
import * as acorn from "acorn";
import * as css from "css-tree";

/** @import { Fault, File } from "./main.mjs" */
/** @typedef {{ text: string, line: number }} Piece */

/**
 * @param {File} file
 * @returns {Fault[]}
 */
export function shrinkingFaults(file) {
  const piecesOf = file.name.endsWith(".js") ? scriptPieces : stylePieces;
  const shrunk = piecesOf(file.shrunk);
  const changed = piecesOf(file.source).find(({ text }, index) => text !== shrunk[index]?.text);
  return changed ? [{ file, line: changed.line, what: changed.text }] : [];
}

/**
 * @param {string} source
 * @returns {Piece[]}
 */
function scriptPieces(source) {
  /** @type {acorn.Token[]} */
  const tokens = [];
  try {
    acorn.parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true, onToken: tokens });
  } catch {
    // The tokens stop where the script broke, and that is the difference to report.
  }
  return tokens.map(({ start, end, loc }) => ({ text: source.slice(start, end), line: loc.start.line }));
}

/**
 * @param {string} source
 * @returns {Piece[]}
 */
function stylePieces(source) {
  const sheet = css.parse(source, { positions: true, parseCustomProperty: true });
  const nodes = css.findAll(sheet, ({ type }) => ["AtrulePrelude", "Selector", "Declaration"].includes(type));
  return nodes.map((node) => ({ text: css.generate(node), line: node.loc.start.line }));
}
