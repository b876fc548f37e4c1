// An evening's summary and its card, in words. The twin of scoring/standings/wording/evenings.py.

import { fill } from "../stencils.js";
import { _, format, ngettext } from "../wording/catalog.js";
import { labelled, recordText, sideLabel } from "../wording/rounds.js";
import { summarise } from "./summary.js";

/** @import { Played } from "./played.js" */
/** @import { Moment, Person, Summary } from "./summary.js" */

/**
 * What is said of an evening wherever it is named.
 * @param {Played[]} parties
 * @param {Summary} summary
 */
export function headlineOf(parties, { finished, goats, best }) {
  const names = goats.map(({ name }) => name);
  return {
    day: dayInWords(parties[0].day),
    count: partiesInWords(finished),
    goat_title: goats.length > 1 ? _("Goats of the evening") : _("Goat of the evening"),
    goat_names: names,
    goat_label: names.join(", "),
    best: best && momentInWords(best),
  };
}

/**
 * @param {Played[]} parties In the order played.
 * @param {(id: string) => string} addressOf
 */
export function summaryMarkup(parties, addressOf) {
  const summary = summarise(parties);
  return fill("evening/_summary.html", {
    headline: parties.length ? headlineOf(parties, summary) : null,
    best_address: summary.best && addressOf(summary.best.party.id),
    people: summary.people.map((person) => ({
      person,
      played: partiesInWords(person.played),
      is_goat: summary.goats.includes(person),
    })),
    parties: parties.map((party) => resultOf(party, addressOf)),
  });
}

/**
 * @param {Played} party
 * @param {(id: string) => string} addressOf
 */
export const resultOf = ({ id, sides, records, shown = records, goats, winners, state }, addressOf) => ({
  id,
  address: addressOf(id),
  state: { playing: _("In play"), abandoned: _("Abandoned"), finished: "" }[state],
  sides: labelled(sides).map((names, side) => ({
    label: sideLabel(names),
    record: recordText(shown, side),
    goat: goats.includes(side),
    won: winners.includes(side),
  })),
});

/**
 * Null until a party is finished.
 * @param {Played[]} parties In the order played.
 * @param {string} leagueName
 */
export function eveningCard(parties, leagueName) {
  const summary = summarise(parties);
  if (!summary.finished) return null;
  const headline = headlineOf(parties, summary);
  const subtitle = `${headline.day} · ${headline.count}`;
  const lines = [
    leagueName,
    subtitle,
    `${headline.goat_title}: ${headline.goat_label}`,
    ...summary.people.map(
      (person) => `${person.name}: ${partiesInWords(person.played)}, ${tallyInWords(person)}`,
    ),
    headline.best?.line,
  ];
  return {
    title: leagueName,
    subtitle,
    heading: headline.goat_title,
    names: headline.goat_names,
    figure: /** @type {const} */ ("goat"),
    rows: summary.people.map((person) => cardRow(person, summary)),
    footer: headline.best?.line ?? "",
    text: lines.filter(Boolean).join("\n"),
    fileName: `kozel-evening-${parties[0].day}.png`,
  };
}

/** @param {string} day Such as 2026-05-09. */
export function dayInWords(day) {
  const [year, month, date] = day.split("-").map(Number);
  // Beside a number, the month takes the form that a date needs.
  const parts = new Intl.DateTimeFormat(document.documentElement.lang, {
    day: "numeric",
    month: "long",
  }).formatToParts(new Date(year, month - 1, date, 12));
  return `${date} ${parts.find(({ type }) => type === "month")?.value} ${year}`;
}

/**
 * @param {Person} person
 * @param {Summary} summary
 * @returns {{label: string, value: string, mark?: "goat" | "cup"}}
 */
function cardRow(person, { people, goats }) {
  const row = { label: person.name, value: tallyInWords(person) };
  if (goats.includes(person)) return { ...row, mark: "goat" };
  const isBest = person.wins && person.wins === people[0].wins && person.goats === people[0].goats;
  return isBest ? { ...row, mark: "cup" } : row;
}

/** @param {number} count */
export const partiesInWords = (count) => format(ngettext("%d party", "%d parties", count), count);

/** @param {{wins: number, goats: number}} person */
export const tallyInWords = ({ wins, goats }) =>
  [
    format(ngettext("%d win", "%d wins", wins), wins),
    format(ngettext("%d goat", "%d goats", goats), goats),
  ].join(", ");

/** @param {Moment} moment */
function momentInWords({ kind, party, sides, value }) {
  const { records, shown = records } = party;
  const bestFirst = [...records.keys()].sort((one, other) => records[one] - records[other]);
  const score = bestFirst.map((side) => shown[side]).join("\xa0:\xa0");
  const [title, detail] = {
    dry: [_("A dry win"), score],
    comeback: [
      _("Greatest comeback"),
      format(ngettext("from %d point behind", "from %d points behind", value), value),
    ],
    streak: [_("Longest streak"), format(ngettext("%d win in a row", "%d wins in a row", value), value)],
    close: [_("Closest finish"), score],
    widest: [_("Biggest win"), score],
  }[kind];
  const names = sides.map(sideLabel).join(", ");
  return { id: party.id, title, names, detail, line: `${title}: ${names}, ${detail}` };
}
