// Reads a list of Files as JSON, and prints as JSON what would go wrong in them on a phone.
import { json } from "node:stream/consumers";
import { apiFaults } from "./script-apis.mjs";
import { syntaxFaults } from "./script-syntax.mjs";
import { shrinkingFaults } from "./shrinking.mjs";
import { styleFaults } from "./styles.mjs";

/** @typedef {{ name: string, source: string, shrunk: string }} File */
/** @typedef {{ file: File, line: number, what: string }} Fault */

const EXCUSE = /^\s*(\/\/|\/\*) Old phones: \S/;

/**
 * A comment on the line above may say what old phones do without the feature.
 * @param {Fault} fault
 */
function isExcused({ file, line }) {
  return EXCUSE.test(file.source.split("\n")[line - 2] ?? "");
}

/** @param {Fault} fault */
function describe({ file, line, what }) {
  return `${file.name}:${line}: ${what}`;
}

/** @type {File[]} */
const files = await json(process.stdin);
const scripts = files.filter(({ name }) => name.endsWith(".js"));
const styles = files.filter(({ name }) => name.endsWith(".css"));
const tooNew = [...scripts.flatMap(syntaxFaults), ...apiFaults(scripts), ...styleFaults(styles)];

console.log(
  JSON.stringify({
    too_new: tooNew.filter((fault) => !isExcused(fault)).map(describe),
    changed_by_shrinking: files.flatMap(shrinkingFaults).map(describe),
  }),
);
