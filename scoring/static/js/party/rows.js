// A party's rows: what they add up to, and what a correction makes of them. It is pure.

import { replay } from "../rules/replay.js";
import { tableOf } from "../rules/rounds.js";

/** @import { Facts } from "../outbox/types.js" */
/** @import { HiddenRow, Row, View } from "../outbox/view.js" */
/** @import { Round } from "../rules/rounds.js" */
/** @import { Correction } from "./corrections.js" */

/**
 * @param {Facts} facts
 * @param {{played: Round}[]} rounds
 */
export function tallyOf(facts, rounds) {
  // Unsent rounds may meet a party that has become only its goat, and count for nothing in it.
  const played = hasOnlyGoat(facts) ? [] : rounds.map((row) => row.played);
  return replay(facts.rules, tableOf(facts.seats), played, facts);
}

/**
 * @param {View} view
 * @param {Correction} correction
 */
export function correctedTally({ facts, rounds }, { round, paper }) {
  return tallyOf({ ...facts, ...paper }, visible(round ? withRound(rounds, round) : rounds));
}

/**
 * @param {(Row | HiddenRow)[]} rows
 * @param {NonNullable<Correction["round"]>} round
 * @param {Partial<Row>} marks
 */
export function withRound(rows, { id, played, precedes }, marks = {}) {
  const placeOf = (/** @type {string | undefined} */ wanted) => rows.findIndex((row) => row.id === wanted);
  const [place = rows.length] = [id, precedes].map(placeOf).filter((found) => found >= 0);
  const row = played ? { ...marks, id, played } : { id };
  return [...rows.slice(0, place), row, ...rows.slice(place + Number(rows[place]?.id === id))];
}

/** @param {Facts} facts */
export const hasOnlyGoat = ({ goat = null }) => goat !== null;

/** @param {(Row | HiddenRow)[]} rows */
export const visible = (rows) => rows.filter((row) => row.played !== undefined);
