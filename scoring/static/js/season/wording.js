// The table in words, and as a card. The twin of scoring/standings/wording/figures.py and views/table_card.py.

import { dayInWords, tallyInWords } from "../evening/wording.js";
import { _, format, ngettext } from "../wording/catalog.js";
import { movementOf, shareOf, tableOf } from "./table.js";

/** @import { TableCard } from "../card/table-picture.js" */
/** @import { Period } from "./periods.js" */
/** @import { Row } from "./table.js" */
/** @import { Season } from "./types.js" */

const ROWS_IN_PICTURE = 16;
const ROWS_IN_TEXT = 100;

/**
 * That the phone lacks some of the parties from this date on. Empty if it has them all.
 * @param {Season} season
 * @param {string} first
 */
export const heldInWords = ({ heldFrom }, first) =>
  heldFrom && first < heldFrom
    ? format(_("This phone holds only the parties since %s."), dayInWords(heldFrom))
    : "";

/**
 * How far a screen that shows the parties from this date on can be trusted.
 * @param {Season} season
 * @param {string} first
 */
export const caveatOf = (season, first) => `${season.freshness ?? ""} ${heldInWords(season, first)}`.trim();

/** @param {Season} season */
export function placesInWords({ placesBy, asOf }) {
  if (placesBy !== "rating") return placesBy === "share" ? _("Places by win share") : _("Places by wins");
  return asOf ? format(_("Places by the server’s rating, as of %s"), asOf) : _("Places by rating");
}

/**
 * @param {Season} season
 * @param {number} least
 */
export const whyUnplaced = ({ placesBy }, least) =>
  placesBy === "rating"
    ? _("No place: no rating from the server yet")
    : format(ngettext("No place: fewer than %d party", "No place: fewer than %d parties", least), least);

/**
 * The heading of what places go by. Empty where that is the wins, which every table shows.
 * @param {Season} season
 */
export const figureHeading = ({ placesBy }) => ({ wins: "", share: "%", rating: _("Rating") })[placesBy];

/** @type {(season: Season, row: Row) => string} */
export const figureOf = ({ placesBy }, row) =>
  ({ wins: "", share: shareOf(row), rating: `${row.rating ?? "–"}` })[placesBy];

/**
 * Null until a party of the period is finished.
 * @param {Season} season
 * @param {Period} period
 * @param {string} leagueName
 * @returns {TableCard | null}
 */
export function tableCard(season, period, leagueName) {
  const { rows, least } = tableOf(season, period);
  if (!rows.length) return null;
  const movement = movementOf(season, period, rows);
  const standings = rows.map((row, index) => ({
    place: row.place,
    name: row.name,
    figure: figureOf(season, row),
    wins: row.won,
    goats: row.goats,
    moved: movement[index],
  }));
  /** @param {number} shown */
  const notesUnder = (shown) =>
    [
      rows.length > shown ? format(_("And %d more"), rows.length - shown) : "",
      placesInWords(season),
      rows.slice(0, shown).some(({ place }) => !place) ? whyUnplaced(season, least) : "",
      movement.slice(0, shown).some(Boolean) ? _("Arrows: places gained or lost in a week") : "",
      heldInWords(season, period.first),
    ].filter(Boolean);
  const date = dayInWords(season.today);
  const lines = standings.slice(0, ROWS_IN_TEXT).map(standingInWords);
  return {
    title: leagueName,
    heading: period.name,
    subtitle: date,
    figureHeading: figureHeading(season),
    standings: standings.slice(0, ROWS_IN_PICTURE),
    notes: notesUnder(ROWS_IN_PICTURE),
    text: [leagueName, `${period.name} · ${date}`, ...lines, ...notesUnder(ROWS_IN_TEXT)].join("\n"),
    fileName: `kozel-table-${period.key}-${season.today}.png`,
  };
}

/** @param {TableCard["standings"][0]} standing */
function standingInWords(standing) {
  const { place, name, figure, moved } = standing;
  const arrow = moved ? ` ${moved > 0 ? "▲" : "▼"}${Math.abs(moved)}` : "";
  return `${place ? `${place}.` : "–"} ${name}: ${figure && `${figure}, `}${tallyInWords(standing)}${arrow}`;
}
