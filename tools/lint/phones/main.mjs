// Reads a list of Files as JSON, and prints as JSON the functions and styles in them that old phones lack.
import { json } from "node:stream/consumers";
import { apiFaults } from "./script-apis.mjs";
import { styleFaults } from "./styles.mjs";

/** @typedef {{ name: string, source: string }} File */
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
const tooNew = [...apiFaults(scripts), ...styleFaults(styles)];

console.log(JSON.stringify(tooNew.filter((fault) => !isExcused(fault)).map(describe)));
