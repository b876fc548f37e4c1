// The facts of parties that are not at the table just now, so that they too open with no signal.

import { keysAfter, load, SHEET, store } from "../storage.js";

/** @import { Facts } from "./types.js" */

const VERSION = 1;

/**
 * @param {string} league Its path.
 * @param {string} id
 * @returns {Facts | null}
 */
export function sheetOf(league, id) {
  const { version, facts } = load(SHEET + league + id) ?? {};
  return version === VERSION && facts?.rules && facts.seats && facts.rounds ? facts : null;
}

/** @param {string} league */
export const sheetsOf = (league) => keysAfter(SHEET + league).flatMap((id) => sheetOf(league, id) ?? []);

/**
 * @param {string} league
 * @param {Facts} facts
 */
export function keepSheet(league, facts) {
  const isOlder = facts.at < (sheetOf(league, facts.id)?.at ?? 0);
  if (!isOlder) store(SHEET + league + facts.id, { version: VERSION, facts });
}

/**
 * @param {string} league
 * @param {string} id
 */
export const dropSheet = (league, id) => store(SHEET + league + id, null);
