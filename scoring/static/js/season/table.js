// The table of players for a period. It is pure, and the twin of scoring/standings/queries/order.py and tables.py.

import { byName, compareLists, keyOf, spellingIn } from "./people.js";
import { linesIn, weekEarlier } from "./periods.js";

/** @import { Period } from "./periods.js" */
/** @import { Line, Season } from "./types.js" */

/**
 * @typedef {object} Totals
 * @property {string} name
 * @property {number} played
 * @property {number} won
 * @property {number} goats
 * @property {number} dry
 * @property {number} recordSum
 * @property {number} recordCount Some parties have only a goat.
 */

/** @typedef {Totals & {rating: number | null, place: number | null}} Row */
/** @typedef {{rows: Row[], least: number}} Table Whoever has played fewer than `least` parties has no place. */

/**
 * Each player's finished parties, by the key of the name.
 * @param {Line[]} lines
 */
export function totalsOf(lines) {
  /** @type {Map<string, Totals>} */
  const people = new Map();
  for (const { state, sides, records, winners, goats, dry } of lines) {
    if (state !== "finished") continue;
    sides.forEach((names, side) => {
      for (const name of names) {
        const totals = people.get(keyOf(name)) ?? noTotals(name);
        totals.played += 1;
        totals.won += Number(winners.includes(side));
        totals.goats += Number(goats.includes(side));
        totals.dry += Number(dry.includes(side));
        totals.recordSum += records[side] ?? 0;
        totals.recordCount += Number(records.length > 0);
        people.set(keyOf(name), totals);
      }
    });
  }
  return people;
}

/** @param {string} name */
const noTotals = (name) => ({ name, played: 0, won: 0, goats: 0, dry: 0, recordSum: 0, recordCount: 0 });

/** @param {Totals} totals */
export const averageOf = ({ recordSum, recordCount }) => (recordCount ? recordSum / recordCount : null);

/** @param {Totals} totals */
export const shareOf = ({ won, played }) => `${Math.round((100 * won) / played)}%`;

/**
 * Rows of equal merit share a place, and stand by name. Those with no place come last.
 * @param {Season} season
 * @param {Period} period
 * @returns {Table}
 */
export function tableOf({ lines, placesBy, leastParties }, period) {
  const spell = spellingIn(lines);
  const ratings = new Map(Object.entries(period.ratings ?? {}).map(([name, value]) => [keyOf(name), value]));
  /** @type {Row[]} */
  const rows = [...totalsOf(linesIn(lines, period))].map(([key, totals]) => ({
    ...totals,
    name: spell(totals.name),
    rating: ratings.get(key) ?? null,
    place: null,
  }));
  const least = placesBy === "share" ? minimumOf(rows, leastParties) : 1;

  /** @param {Row} row */
  const hasPlace = (row) => row.played >= least && (placesBy !== "rating" || row.rating !== null);
  /** @param {Row} row The lower, the better. */
  function meritOf(row) {
    const figure = { wins: row.won, share: row.won / row.played, rating: row.rating ?? 0 }[placesBy];
    return [Number(!hasPlace(row)), -figure, -row.won, row.played, averageOf(row) ?? Infinity];
  }
  /** @type {(one: Row, other: Row) => number} */
  const byMerit = (one, other) => compareLists(meritOf(one), meritOf(other));

  rows.sort((one, other) => byMerit(one, other) || byName(one, other));
  for (const [index, row] of rows.filter(hasPlace).entries()) {
    const above = rows[index - 1];
    row.place = above && !byMerit(above, row) ? above.place : index + 1;
  }
  return { rows, least };
}

/**
 * `Order.minimum` gives the reasons.
 * @param {Row[]} rows
 * @param {number | null} asked By the owner.
 */
function minimumOf(rows, asked) {
  const counted = asked === null ? rows.filter(({ won }) => won) : rows;
  const most = Math.max(1, ...counted.map(({ played }) => played));
  if (asked !== null) return most >= asked ? asked : Math.ceil(most / 2);
  return most <= 2 ? most : Math.ceil(Math.min(most / 2, 3 * Math.sqrt(most)));
}

/**
 * How many places each row has risen since a week ago. It is null where either place is missing or unknown.
 * @param {Season} season
 * @param {Period} period
 * @param {Row[]} rows
 */
export function movementOf(season, period, rows) {
  const earlier = weekEarlier(period, season.today);
  const lacksLastWeek = earlier.first < period.first && earlier.first < (season.heldFrom ?? "");
  const before = season.placesBy === "rating" || lacksLastWeek ? [] : tableOf(season, earlier).rows;
  const places = new Map(before.map(({ name, place }) => [name, place]));
  return rows.map(({ name, place }) => {
    const was = places.get(name);
    return was && place ? was - place : null;
  });
}
