// Signs of a slip in numbers that are copied from paper. The twin of scoring/rules/paper.py.

import { IMPLAUSIBLE_PIPS } from "./rounds.js";

/** @import { Rules } from "./rounds.js" */
/** @import { Score } from "./step.js" */

/**
 * @param {Rules} rules
 * @param {number} record
 */
export const isFarPastLimit = (rules, record) => record > rules.limit + IMPLAUSIBLE_PIPS;

/**
 * Of two sides. Only a tied fish does that, and equal records are seldom a slip.
 * @param {Rules} rules
 * @param {number[]} records
 */
export const areBothPastLimit = (rules, records) =>
  records.length === 2 && Math.min(...records) > rules.limit && records[0] !== records[1];

/**
 * Those whose remembered points these rules would have written or dropped.
 * @param {Rules} rules
 * @param {Score} score
 */
export function sidesRememberingTooMuch(rules, { written, remembered }) {
  /** @param {number} side */
  function canRemember(side) {
    if (!remembers(rules)) return false;
    return rules.threshold_rule === "sum" ? remembered[side] < rules.threshold : !written[side];
  }
  return [...written.keys()].filter((side) => remembered[side] && !canRemember(side));
}

/** @param {Score} score */
export const carriesTooMuch = (score) => score.carried >= IMPLAUSIBLE_PIPS;

/** @param {Rules} rules */
export const remembers = (rules) => rules.threshold > 0 && rules.small_penalty !== "dropped";
