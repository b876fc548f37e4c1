// What the season's screens share. All that a person has chosen on one is in its address.

import { dayInWords, resultOf } from "../evening/wording.js";
import { addressOf, draw, panelQuery, shownPanel, steady } from "../party/table.js";
import { periodOf, periodsOf } from "./periods.js";

/** @import { Period } from "./periods.js" */
/** @import { Line, Season } from "./types.js" */

const PAGE = 30;
// This week, this month, all time and the latest season.
const PERIODS_IN_SIGHT = 4;

/** @type {(name: string, query: Record<string, string>) => string} */
export const panelWith = (name, query) => `${name}?${new URLSearchParams(query)}`;

/**
 * The shown panel, with a part of its query changed.
 * @param {Record<string, string>} changes
 */
export const thisPanelWith = (changes) =>
  panelWith(shownPanel(), { ...Object.fromEntries(panelQuery()), ...changes });

/**
 * A button with `data-instead` replaces the panel in the history, so Close still leads to where it was opened.
 * @param {DOMStringMap} asked
 */
export function onTap({ instead }) {
  if (!instead) return;
  history.replaceState(history.state, "", `#${instead}`);
  steady();
  draw();
}

/** @param {Season} season */
export const shownPeriod = (season) => periodOf(season, panelQuery().get("period"));

/**
 * For season/_periods.html.
 * @param {Season} season
 * @param {Period} chosen
 */
export function periodChoice(season, chosen) {
  const all = periodsOf(season);
  const showsAll = panelQuery().get("periods") || all.length === PERIODS_IN_SIGHT + 1;
  const offered = all.filter(({ key }, index) => showsAll || index < PERIODS_IN_SIGHT || key === chosen.key);
  return {
    periods: offered.map(({ key, name }) => ({
      name,
      is_chosen: key === chosen.key,
      panel: thisPanelWith({ period: key, periods: "", parties: "" }),
    })),
    all_periods: offered.length < all.length && thisPanelWith({ periods: "all" }),
  };
}

/**
 * For season/_parties.html: the latest of these parties, by evening.
 * @param {Line[]} lines
 */
export function partyList(lines) {
  const count = Math.max(PAGE, Number(panelQuery().get("parties")) || 0);
  const listed = lines.slice(0, count);
  const days = [...new Set(listed.map(({ day }) => day))].sort().reverse();
  return {
    groups: days.map((day) => ({
      day,
      title: dayInWords(day),
      parties: listed.filter((line) => line.day === day).map((line) => resultOf(line, addressOf)),
    })),
    older: lines.length > count && thisPanelWith({ parties: `${count + PAGE}` }),
  };
}
