// The facts of parties that are not at the table just now, so that they too open with no signal.

import { SHEET, store } from "../storage.js";

/** @import { Facts } from "./types.js" */

const VERSION = 1;

/**
 * @param {string} league Its path.
 * @param {Facts} facts
 */
export function keepSheet(league, facts) {
  store(SHEET + league + facts.id, { version: VERSION, facts });
}
