// A round as it was entered, and what makes one impossible or doubtful.
// The twin of rounds.py and notes.py in scoring/rules/.

import { LAST_TILES, PIPS_IN_SET, RuleError, sum, tileText, upright } from "./hands.js";

/** @import { Entry } from "./hands.js" */
/**
 * @typedef {object} Rules As `Rules.to_json` writes them.
 * @property {number} limit
 * @property {number} threshold
 * @property {"sum" | "opening"} threshold_rule
 * @property {"remembered" | "burnt_on_win" | "dropped"} small_penalty
 * @property {"own" | "all" | "difference"} fish_writes
 * @property {"carry" | "both" | "redeal"} fish_tie
 * @property {"ignored" | "added"} partner_pips
 * @property {number} lone_blank
 * @property {number} lone_six
 * @property {number | null} deal Null leaves it to the number of players.
 * @property {string} agreed
 * @property {"winner" | "double"} lead
 * @property {number} lone_doubles
 * @property {Finish} finish_blank
 * @property {Finish} finish_six
 * @property {"never" | "on_win"} wiping
 * @property {"penalties" | "points"} shown
 * @property {string} name What the table calls them.
 */
/** @typedef {"plain" | "ends" | "ends_from_threshold"} Finish */
/** @typedef {{sides: number, pairs: boolean}} Table */
/**
 * @typedef {object} Round
 * @property {Entry[]} hands
 * @property {number | null} out The side that went out; null for a fish.
 * @property {number | null} seat Which of its players did, where known.
 * @property {string} [last] The tile that they went out on, if it was 0-0 or 6-6.
 */
/** @typedef {"ODD_FISH" | "HUGE_HAND" | "EMPTY_PAIR" | "TWO_BLANKS"} Doubt */
/** @typedef {{doubt: Doubt, pips: number, side: number | null}} Note */

export const IMPLAUSIBLE_PIPS = 100;

/**
 * @param {unknown[][]} seats
 * @returns {Table}
 */
export function tableOf(seats) {
  const sizes = seats.map((side) => side.length);
  if (!["2,2", "1,1", "1,1,1", "1,1,1,1"].includes(sizes.join())) throw new RuleError("BadTable");
  return { sides: sizes.length, pairs: sizes[0] === 2 };
}

/** @param {Table} table */
export const sideSize = (table) => (table.pairs ? 2 : 1);

/** @param {Table} table */
export const sidesOf = (table) => [...Array(table.sides).keys()];

/**
 * @param {Table} table
 * @param {Rules} rules
 */
export const countsPartner = (table, rules) => table.pairs && rules.partner_pips === "added";

/**
 * The hands of 12 pips that are worth something else.
 * @param {Rules} rules
 */
export const pricedTwelves = ({ lone_six, lone_doubles }) =>
  ["6-6", "6-6 0-0"].filter((_tiles, index) => [lone_six, lone_doubles][index] !== 12);

/**
 * Whether a pair's total could hide a hand that is worth other than its pips.
 * @param {Rules} rules
 */
export const pricesLoneTiles = (rules) => rules.lone_blank !== 0 || pricedTwelves(rules).length > 0;

/**
 * @param {Round} played
 * @param {number} side
 */
export const pipsOf = (played, side) => sum(played.hands[side].map((hand) => hand.pips));

/** @param {Round} played */
const totalPips = (played) => sum(played.hands.flat().map((hand) => hand.pips));

/**
 * @param {Round} played
 * @param {number} side
 * @param {Table} table
 */
export function isPairTotal(played, side, table) {
  return table.pairs && side !== played.out && played.hands[side].length === 1;
}

/**
 * Throws the first thing that the rules refuse about this round.
 * @param {Round} played
 * @param {Table} table
 * @param {Rules} rules
 */
export function checkRound(played, table, rules) {
  if (played.hands.length !== table.sides) throw new RuleError("WrongHandCount", { expected: table.sides });
  checkEnding(played, table);
  for (const [side, entry] of played.hands.entries()) {
    const wentOut = side === played.out;
    if (entry.length > sideSize(table) - Number(wentOut)) throw new RuleError("ExtraHand", { side });
    if (!entry.length && !wentOut) throw new RuleError("MissingHand", { side });
  }
  if (played.out !== null && countsPartner(table, rules) && !played.hands[played.out].length) {
    throw new RuleError("MissingPartnerHand", { side: played.out });
  }
  checkTiles(played);
  const total = totalPips(played);
  if (total > PIPS_IN_SET) {
    const pips = sidesOf(table).map((side) => pipsOf(played, side));
    throw new RuleError("TooManyPips", { side: pips.indexOf(Math.max(...pips)), total });
  }
}

/**
 * @param {Round} played
 * @param {Table} table
 */
function checkEnding({ out, seat, last }, table) {
  const seats = table.pairs ? [0, 1] : [0];
  const valid = out === null ? seat === null : sidesOf(table).includes(out) && seats.includes(seat ?? 0);
  if (!valid) throw new RuleError("BadEnding");
  if (last && (out === null || !LAST_TILES.includes(last))) throw new RuleError("BadLastTile");
}

/** @param {Round} played */
function checkTiles(played) {
  const seen = new Set([played.last]);
  for (const [side, entry] of played.hands.entries()) {
    for (const tile of entry.flatMap((hand) => hand.tiles)) {
      const name = tileText(upright(tile));
      if (seen.has(name)) throw new RuleError("RepeatedTile", { side, text: tileText(tile) });
      seen.add(name);
    }
  }
}

/**
 * Signs of a miscount. They are shown beside a round and never block it.
 * @param {Round} played
 * @param {Table} table
 */
export function notesOn(played, table) {
  /** @type {Note[]} */
  const notes = [];
  const total = totalPips(played);
  // Both ends of a blocked chain show one number, so the chain and the hands are both even.
  if (played.out === null && total % 2) notes.push({ doubt: "ODD_FISH", pips: total, side: null });
  let blanks = 0;
  for (const [side, entry] of played.hands.entries()) {
    const pips = pipsOf(played, side);
    if (pips >= IMPLAUSIBLE_PIPS) notes.push({ doubt: "HUGE_HAND", pips, side });
    if (table.pairs && side !== played.out && pips === 0) notes.push({ doubt: "EMPTY_PAIR", pips, side });
    if (!isPairTotal(played, side, table)) blanks += entry.filter((hand) => hand.pips === 0).length;
  }
  if (blanks > 1) notes.push({ doubt: "TWO_BLANKS", pips: 0, side: null });
  return notes;
}
