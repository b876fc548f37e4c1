// Scoring one round, in the numbered steps of docs/rules.md. The twin of scoring/rules/step.py.

import { sum, worth as worthOf } from "./hands.js";
import { countsPartner, isPairTotal, sidesOf } from "./rounds.js";

/** @import { Round, Rules, Table } from "./rounds.js" */
/** @typedef {{written: number[], remembered: number[], carried: number}} Score */
/**
 * @typedef {object} Penalty
 * @property {number} own
 * @property {number} winners The fish winner's pips: added under `all`, negative under `difference`.
 * @property {number} partner
 * @property {number} carried
 */
/** @typedef {"won" | "written" | "remembered" | "dropped" | "carried" | "redealt"} Fate */
/**
 * @typedef {object} Working What one round did to one side, and why.
 * @property {Fate} fate
 * @property {number} worth
 * @property {Penalty | null} penalty
 * @property {number} recalled Remembered points that the penalty joined.
 * @property {number} burnt
 * @property {number} points What was written, remembered or dropped.
 */
/** @typedef {{played: Round, winner: number | null, workings: Working[], before: Score, after: Score}} Step */

/**
 * @param {number} sides
 * @returns {Score}
 */
export function blankScore(sides) {
  return { written: Array(sides).fill(0), remembered: Array(sides).fill(0), carried: 0 };
}

/**
 * @param {Rules} rules
 * @param {Table} table
 * @param {Score} before
 * @param {Round} played
 * @returns {Step}
 */
export function scoreRound(rules, table, before, played) {
  const worths = valueHands(rules, table, played);
  const { winner, penalties } = findPenalties(rules, table, played, worths);
  let carried = before.carried;
  if (winner !== null && carried) {
    payCarried(penalties, worths, carried);
    carried = 0;
  }

  const written = [...before.written];
  const remembered = [...before.remembered];
  const workings = worths.map((worth, side) => {
    const penalty = penalties.get(side);
    if (penalty) {
      const working = writeOrRemember(rules, worth, penalty, written[side], remembered[side]);
      if (working.fate === "written") {
        written[side] += working.points;
        remembered[side] = 0;
      } else if (working.fate === "remembered") {
        remembered[side] = working.points;
      }
      return working;
    }
    if (side === winner) {
      const burnt = rules.small_penalty === "burnt_on_win" ? remembered[side] : 0;
      remembered[side] -= burnt;
      return { ...workingOf("won", worth), burnt };
    }
    if (rules.fish_tie === "carry") {
      carried += worth;
      return workingOf("carried", worth);
    }
    return workingOf("redealt", worth);
  });
  return { played, winner, workings, before, after: { written, remembered, carried } };
}

/**
 * @param {Rules} rules
 * @param {Table} table
 * @param {Round} played
 */
function valueHands(rules, table, played) {
  return played.hands.map((entry, side) =>
    isPairTotal(played, side, table) ? entry[0].pips : sum(entry.map((hand) => worthOf(hand, rules))),
  );
}

/**
 * Whether two entries tell of the same round, however each scorer typed it.
 * @param {Rules} rules
 * @param {Table} table
 * @param {Round} one
 * @param {Round} other
 */
export function scoreAlike(rules, table, one, other) {
  /** @param {Round} played */
  function essence(played) {
    const worths = valueHands(rules, table, played);
    if (played.out !== null && !countsPartner(table, rules)) worths[played.out] = 0;
    return JSON.stringify([played.out, worths]);
  }

  const seatsAgree = one.seat === other.seat || one.seat === null || other.seat === null;
  return seatsAgree && essence(one) === essence(other);
}

/**
 * @param {Rules} rules
 * @param {Table} table
 * @param {Round} played
 * @param {number[]} worths
 */
function findPenalties(rules, table, played, worths) {
  const sides = sidesOf(table);
  if (played.out !== null) {
    const partner = countsPartner(table, rules) ? worths[played.out] : 0;
    const losers = sides.filter((side) => side !== played.out);
    return { winner: played.out, penalties: penaltiesOf(losers, worths, { partner }) };
  }

  const least = Math.min(...worths);
  const heavier = sides.filter((side) => worths[side] > least);
  if (heavier.length === table.sides - 1) {
    // Unlike -least, this is never a negative zero.
    const winners = { own: 0, all: least, difference: 0 - least }[rules.fish_writes];
    return { winner: worths.indexOf(least), penalties: penaltiesOf(heavier, worths, { winners }) };
  }

  return { winner: null, penalties: settleTiedFish(rules, worths, heavier) };
}

/**
 * Who takes a penalty. Under `carry`, `scoreRound` carries the pips of the sides that take none.
 * @param {Rules} rules
 * @param {number[]} worths
 * @param {number[]} heavier
 */
function settleTiedFish(rules, worths, heavier) {
  const everyone = [...worths.keys()];
  return penaltiesOf({ carry: heavier, both: everyone, redeal: [] }[rules.fish_tie], worths);
}

/**
 * @param {Map<number, Penalty>} penalties
 * @param {number[]} worths
 * @param {number} carried
 */
function payCarried(penalties, worths, carried) {
  const most = Math.max(...[...penalties.keys()].map((side) => worths[side]));
  for (const [side, penalty] of penalties) {
    if (worths[side] === most) penalty.carried = carried;
  }
}

/**
 * @param {Rules} rules
 * @param {number} worth
 * @param {Penalty} penalty
 * @param {number} written
 * @param {number} remembered
 */
function writeOrRemember(rules, worth, penalty, written, remembered) {
  const writes =
    rules.threshold_rule === "sum"
      ? pointsOf(penalty) + remembered >= rules.threshold
      : written > 0 || pointsOf(penalty) >= rules.threshold;
  if (writes) return workingOf("written", worth, penalty, remembered);
  if (rules.small_penalty === "dropped") return workingOf("dropped", worth, penalty);
  return workingOf("remembered", worth, penalty, remembered);
}

/**
 * @param {number[]} payers
 * @param {number[]} worths
 * @param {Partial<Penalty>} [added] What each takes besides its own pips.
 * @returns {Map<number, Penalty>}
 */
function penaltiesOf(payers, worths, added) {
  return new Map(
    payers.map((side) => [side, { own: worths[side], winners: 0, partner: 0, carried: 0, ...added }]),
  );
}

/** @param {Penalty} penalty */
function pointsOf(penalty) {
  return penalty.own + penalty.winners + penalty.partner + penalty.carried;
}

/**
 * @param {Fate} fate
 * @param {number} worth
 * @param {Penalty | null} penalty
 * @returns {Working}
 */
function workingOf(fate, worth, penalty = null, recalled = 0) {
  return { fate, worth, penalty, recalled, burnt: 0, points: penalty ? pointsOf(penalty) + recalled : 0 };
}
