// Who opens the next round. The twin of scoring/rules/lead.py.

/** @import { Tally } from "./replay.js" */
/** @import { Rules } from "./rounds.js" */
/** @typedef {{side: number, seat: number | null}} Leader The seat is known only of a partner who went out. */

/**
 * Null where the lowest double opens. A tied fish has no winner, and leaves the lead as it was.
 * @param {Rules} rules
 * @param {Tally} tally
 * @returns {Leader | null}
 */
export function leaderOf(rules, tally) {
  if (rules.lead === "double") return null;
  for (const { winner, played } of [...tally.steps].reverse()) {
    if (winner !== null) return { side: winner, seat: played.seat };
  }
  return null;
}
