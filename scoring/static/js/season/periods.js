// The periods that a phone offers. They are pure, and as in scoring/standings/views/periods.py.

import { _ } from "../wording/catalog.js";

/** @import { Line, NamedSeason, Season } from "./types.js" */
/** @typedef {NamedSeason} Period Its dates are only compared, so they need not be in the calendar. */

const DAY_MS = 24 * 3600 * 1000;

/**
 * @param {string} date
 * @param {number} days
 */
export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/**
 * The named seasons come last.
 * @param {Season} season
 * @returns {Period[]}
 */
export function periodsOf({ today, seasons, ratings }) {
  const monday = daysAfter(today, -((new Date(today).getUTCDay() + 6) % 7));
  const month = today.slice(0, 7);
  return [
    { key: "week", name: _("This week"), first: monday, last: daysAfter(monday, 6) },
    { key: "month", name: _("This month"), first: `${month}-01`, last: `${month}-31` },
    { key: "all", name: _("All time"), first: "0000", last: "9999-12-31" },
    ...seasons,
  ].map((period) => (period.last < today ? period : { ...period, ratings }));
}

/**
 * For an unknown key, the named season that holds today, or else all time.
 * @param {Season} season
 * @param {string | null} asked
 */
export function periodOf(season, asked) {
  const periods = periodsOf(season);
  const current = season.seasons.find((each) => holds(each, season.today));
  const [period] = [asked, current?.key, "all"].flatMap((key) => periods.filter((each) => each.key === key));
  return period;
}

/**
 * What a table is compared with: last week for this week, and otherwise itself without the last seven days.
 * @param {Period} period
 * @param {string} today
 * @returns {Period}
 */
export function weekEarlier(period, today) {
  const { key, first, last } = period;
  if (key === "week") return { ...period, first: daysAfter(first, -7), last: daysAfter(last, -7) };
  return { ...period, last: [last, daysAfter(today, -7)].sort()[0] };
}

/** @type {(period: Period, date: string) => boolean} */
const holds = ({ first, last }, date) => first <= date && date <= last;

/** @type {(lines: Line[], period: Period) => Line[]} */
export const linesIn = (lines, period) => lines.filter(({ date }) => holds(period, date));

/**
 * In the order played.
 * @type {(lines: Line[], day: string) => Line[]}
 */
export const eveningIn = (lines, day) => lines.filter((line) => line.day === day).reverse();
