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
export const tallyOf = (facts, rounds) =>
  replay(
    facts.rules,
    tableOf(facts.seats),
    rounds.map((row) => row.played),
    facts,
  );

/**
 * @param {View} view
 * @param {Correction} correction
 */
export function correctedTally({ facts, rounds }, { round, rewritten = [], paper, setup }) {
  /** @type {(Row | HiddenRow)[]} */
  let rows = rounds;
  for (const each of round ? [round] : rewritten) rows = withRound(rows, each);
  return tallyOf({ ...facts, ...paper, ...setup }, visible(rows));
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
export const hasNamedGoat = ({ goat = null }) => goat !== null;

/** @param {(Row | HiddenRow)[]} rows */
export const visible = (rows) => rows.filter((row) => row.played !== undefined);
