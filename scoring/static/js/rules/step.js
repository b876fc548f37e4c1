// Scoring one round, in the numbered steps of docs/rules.md. The twin of scoring/rules/step.py.

import { sum, worth as worthOf } from "./hands.js";
import { countsPartner, isPairTotal, sidesOf } from "./rounds.js";
import { asShown, finishOf, forSides } from "./settings.js";

/** @import { Round, Rules, Table } from "./rounds.js" */
/** @typedef {{written: number[], remembered: number[], carried: number}} Score */
/**
 * @typedef {object} Penalty
 * @property {number} own
 * @property {number} winners The fish winner's pips: added under `all`, negative under `difference`.
 * @property {number} partner
 * @property {number} carried
 */
/** @typedef {"won" | "written" | "remembered" | "dropped" | "spent" | "carried" | "redealt"} Fate */
/**
 * @typedef {object} Working What one round did to one side, and why.
 * @property {Fate} fate
 * @property {number} worth
 * @property {Penalty | null} penalty
 * @property {number} recalled Remembered points that the penalty joined.
 * @property {number} burnt
 * @property {number} wiped The record that a win took away.
 * @property {number} points What was written, remembered, dropped or spent.
 */
/**
 * @typedef {object} Step
 * @property {Round} played
 * @property {number | null} winner
 * @property {Working[]} workings
 * @property {Score} before
 * @property {Score} after
 * @property {boolean} isFinal Its last tile ends the party.
 */

/**
 * @param {number} sides
 * @returns {Score}
 */
export function blankScore(sides) {
  return { written: Array(sides).fill(0), remembered: Array(sides).fill(0), carried: 0 };
}

/** @type {(rules: Rules, score: Score) => Score} */
export const scoreAsShown = (rules, { written, remembered, carried }) => ({
  written: asShown(rules, written),
  remembered: asShown(rules, remembered),
  carried,
});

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
  const finish = finishOf(rules, table.sides, played.last);
  const reachesThreshold = [...penalties.values()].some((penalty) => pointsOf(penalty) >= rules.threshold);
  const isFinal = finish === "ends" || (finish === "ends_from_threshold" && reachesThreshold);
  let carried = before.carried;
  if (winner !== null && carried) {
    payCarried(penalties, worths, carried);
    carried = 0;
  }

  const workings = worths.map((worth, side) => {
    const [penalty, remembered] = [penalties.get(side), before.remembered[side]];
    if (penalty) return writeOrRemember(rules, worth, penalty, before.written[side], remembered);
    if (side !== winner) return workingOf(rules.fish_tie === "carry" ? "carried" : "redealt", worth);
    return { ...workingOf("won", worth), burnt: rules.small_penalty === "burnt_on_win" ? remembered : 0 };
  });
  if (winner !== null && forSides(rules, table.sides).wiping === "on_win")
    wipe(workings[winner], workings[1 - winner], before.written[winner]);
  return { played, winner, workings, before, after: afterWorkings(before, workings, carried), isFinal };
}

/**
 * A penalty that is due to be written clears the winner's record instead.
 * @param {Working} winner
 * @param {Working} loser
 * @param {number} record
 */
function wipe(winner, loser, record) {
  if (!(record && loser.fate === "written" && loser.penalty && pointsOf(loser.penalty))) return;
  winner.wiped = record;
  loser.fate = "spent";
}

/**
 * @param {Score} before
 * @param {Working[]} workings
 * @param {number} carried
 * @returns {Score}
 */
const afterWorkings = ({ written, remembered }, workings, carried) => ({
  written: workings.map(
    ({ fate, points, wiped }, side) => written[side] - wiped + (fate === "written" ? points : 0),
  ),
  remembered: workings.map(
    ({ fate, points, burnt, recalled }, side) =>
      remembered[side] - burnt - recalled + (fate === "remembered" ? points : 0),
  ),
  carried: carried + sum(workings.map(({ fate, worth }) => (fate === "carried" ? worth : 0))),
});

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
    return JSON.stringify([played.out, worths, finishOf(rules, table.sides, played.last) && played.last]);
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
 * Who takes a penalty. Under `carry`, the pips of the sides that take none are carried.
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
  return {
    fate,
    worth,
    penalty,
    recalled,
    burnt: 0,
    wiped: 0,
    points: penalty ? pointsOf(penalty) + recalled : 0,
  };
}
