// A party's totals, which always come from replaying its rounds.
// The twin of replay.py and ranking.py in scoring/rules/.

import { RuleError } from "./hands.js";
import { asShown } from "./settings.js";
import { blankScore, scoreRound } from "./step.js";

/** @import { Round, Rules, Table } from "./rounds.js" */
/** @import { Score, Step } from "./step.js" */
/**
 * @typedef {object} Tally
 * @property {Score} start
 * @property {Step[]} steps One for each counted round; rounds after the end have none.
 * @property {Score} score
 * @property {number[] | null} records What figures go by. Null where the party goes by its goat.
 * @property {number[] | null} shown The totals in the table's columns. Null where there is no sheet.
 * @property {number[]} goats
 * @property {number[]} winners
 * @property {number[]} dry
 * @property {boolean} over
 * @property {boolean} isEarly It was finished short of the limit. With level records it then has no goat.
 */
/**
 * @typedef {object} Entered What a party has besides its rounds.
 * @property {Score | null} [start]
 * @property {number[] | null} [result] It overrides the records.
 * @property {boolean} [abandoned]
 * @property {number | null} [goat] The side that the table named, in place of a result.
 * @property {boolean} [finished] It goes by its records, even short of the limit.
 */
/**
 * @typedef {object} Ranking
 * @property {number[]} places One for each side, from 1. Equal sides share a place.
 * @property {number[]} goats
 * @property {number[]} winners
 * @property {number[]} dry
 */

/**
 * Scores rounds that have passed `checkRound`.
 * @param {Rules} rules
 * @param {Table} table
 * @param {Round[]} rounds
 * @param {Entered} [options]
 * @returns {Tally}
 */
export function replay(rules, table, rounds, options = {}) {
  const { result, abandoned, finished } = options;
  const start = options.start ?? blankScore(table.sides);
  let goat = options.goat ?? null;
  if (goat !== null) {
    if (table.sides !== 2) throw new RuleError("GoatNeedsTwoSides");
    if (goat !== 0 && goat !== 1) throw new RuleError("BadGoat");
    if (result) throw new RuleError("GoatWithResult");
  }
  /** @type {Step[]} */
  const steps = [];
  let score = start;
  for (const played of rounds) {
    if (hasEnded(rules, start, steps)) break;
    const step = scoreRound(rules, table, score, played);
    steps.push(step);
    score = step.after;
  }
  const [last, hasSheet] = [steps[steps.length - 1], goat === null || steps.length > 0 || !isBlank(start)];
  if (result) {
    checkResult(result);
    score = { ...score, written: result };
  } else if (goat === null && last?.isFinal && !reachedLimit(rules, score)) {
    goat = 1 - (last.winner ?? 0);
  }

  const records = goat === null ? score.written : null;
  const isDecided = !records || Boolean(result) || reachedLimit(rules, score);
  const isEarly = Boolean(finished) && !(abandoned || isDecided);
  const over = !abandoned && (isDecided || (isEarly && !isLevel(score)));
  const tally = {
    start,
    steps,
    score,
    records,
    shown: hasSheet ? asShown(rules, score.written) : null,
    over,
    isEarly,
  };
  if (!over) return { ...tally, goats: [], winners: [], dry: [] };
  const { goats, winners, dry } = goat === null ? rank(score.written, !isEarly) : rankByGoat(goat);
  const wasNeverWiped = (/** @type {number} */ side) =>
    result || !steps.some(({ workings }) => workings[side].wiped);
  return { ...tally, goats, winners, dry: dry.filter(wasNeverWiped) };
}

/**
 * Whether these rounds end the party, at the limit or by a last tile.
 * @param {Rules} rules
 * @param {Score} start
 * @param {Step[]} steps
 */
export function hasEnded(rules, start, steps) {
  const last = steps[steps.length - 1];
  return last?.isFinal || reachedLimit(rules, last?.after ?? start);
}

/**
 * Whether the party takes another round.
 * @param {Entered} entered
 * @param {Tally} tally
 */
export const isOpen = ({ abandoned }, { over, isEarly }) => !(abandoned || over || isEarly);

/** @param {Score} score */
export const isLevel = ({ written }) => new Set(written).size === 1;

/**
 * Whether it is just what the rounds give, short of the limit. Data up to 0.2.0 holds an early finish so.
 * @param {Rules} rules
 * @param {Tally} tally
 * @param {number[] | null} result
 */
export function isEarlyResult(rules, tally, result) {
  const played = scoreAfter(tally, tally.steps.length);
  return (
    String(result) === String(played.written) &&
    !(hasEnded(rules, tally.start, tally.steps) || isLevel(played))
  );
}

/** @param {Score} score */
export const isBlank = ({ written, remembered, carried }) =>
  ![...written, ...remembered, carried].some(Boolean);

/**
 * @param {Tally} tally
 * @param {number} rounds
 */
export const scoreAfter = (tally, rounds) => (rounds ? tally.steps[rounds - 1].after : tally.start);

/**
 * @param {Rules} rules
 * @param {Score} score
 */
export const reachedLimit = (rules, score) => Math.max(...score.written) >= rules.limit;

/** @param {number[]} result */
export function checkResult(result) {
  if (!result.some(Boolean)) throw new RuleError("BlankResult");
}

/**
 * The highest records are the goats. The lowest win, unless they are goats too.
 * @param {number[]} records
 * @returns {Ranking}
 */
export function rank(records, mayBeDry = true) {
  const inOrder = [...records].sort((one, other) => one - other);
  const lowest = inOrder[0];
  const highest = inOrder[inOrder.length - 1];
  const sides = [...records.keys()];
  const winners = sides.filter((side) => records[side] === lowest && lowest !== highest);
  return {
    places: records.map((record) => inOrder.indexOf(record) + 1),
    goats: sides.filter((side) => records[side] === highest),
    winners,
    dry: mayBeDry && lowest === 0 ? winners : [],
  };
}

/**
 * Of two sides whose records do not count. The other one wins, and never dry.
 * @param {number} goat
 * @returns {Ranking}
 */
const rankByGoat = (goat) => ({
  places: goat ? [1, 2] : [2, 1],
  goats: [goat],
  winners: [1 - goat],
  dry: [],
});
