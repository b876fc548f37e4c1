// The season's keeper where there is a server: what the server last told, with the outbox laid over it.

import { playedOf } from "../evening/played.js";
import { itemsByParty } from "../outbox/by-party.js";
import { sheetsOf } from "../outbox/sheets.js";
import { leagueWord, todayIn, tonightIn } from "../outbox/unsent-start.js";
import { outbox } from "../party/outbox-keeper.js";
import { names as offered } from "../party/players.js";
import { keeper, opening } from "../party/table.js";
import { daysAfter } from "../season/periods.js";
import { _, format, ngettext } from "../wording/catalog.js";
import { dayAndTime, dayFromText } from "../wording/rounds.js";
import { heldSeason } from "./catching-up.js";

/** @import { Item, Ledger } from "../outbox/types.js" */
/** @import { View } from "../outbox/view.js" */
/** @import { Line } from "../season/types.js" */
/** @import { HeldSeason, ShortLine } from "./held-season.js" */

const WEEKDAY_TELLS_MS = 6 * 24 * 3600 * 1000;
const MOST_RECENT = 30;

/** @type {WeakMap<HeldSeason, Line[]>} */
const read = new WeakMap();

/**
 * @param {ShortLine} line
 * @param {Record<number, string>} names
 * @returns {Line}
 */
function lineFrom([id, began, date, evening, sides, outcomes, records, comebacks, shown], names) {
  const sidesWith = (/** @type {string} */ letters) =>
    [...sides.keys()].filter((side) => letters.includes(outcomes[side]));
  return {
    id,
    began: began * 1000,
    date,
    day: evening || date,
    sides: sides.map((side) => side.map((player) => names[player] ?? "?")),
    records,
    shown: shown?.length ? shown : records,
    state: "finished",
    goats: sidesWith("G"),
    winners: sidesWith("WD"),
    dry: sidesWith("D"),
    comebacks,
  };
}

/** The finished parties as the server last told of them. */
export function heldLines(held = heldSeason()) {
  if (!held) return [];
  const lines = read.get(held) ?? held.lines.map((line) => lineFrom(line, held.roster.names));
  read.set(held, lines);
  return lines;
}

/**
 * A party that was kept from before a renaming has the old name.
 * @param {View} view
 * @returns {Line}
 */
function lineOf(view) {
  const { seats, day, began, at } = view.facts;
  const names = heldSeason()?.roster.names ?? {};
  return {
    ...playedOf(view, began ?? at),
    sides: seats.map((side) => side.flatMap(({ id, name }) => names[id ?? 0] ?? (name || []))),
    date: dayFromText(day),
  };
}

/**
 * The parties that have no line yet, or that this phone knows better than their lines do.
 * @param {Ledger} ledger
 */
function viewsBeyondLines(ledger) {
  const held = heldSeason();
  const isBeyond = (/** @type {{id: string, at: number}} */ { id, at }) =>
    !held || at > held.at || id in held.unfinished;
  const told = [...sheetsOf(opening.league), ...ledger.parties].filter(isBeyond).map(({ id }) => id);
  const unsent = itemsByParty(ledger).keys();
  return [...new Set([...told, ...unsent])].flatMap((id) => keeper.viewOf(id) ?? []);
}

/** @param {Ledger} ledger */
function linesIn(ledger) {
  const views = viewsBeyondLines(ledger);
  const replaced = new Set(views.map(({ id }) => id));
  const own = views.filter(({ isDeleted }) => !isDeleted).map(lineOf);
  return [...own, ...heldLines().filter(({ id }) => !replaced.has(id))].sort(
    (one, other) => other.began - one.began,
  );
}

/** @param {HeldSeason} held */
function asOf({ at, ahead }) {
  const [moment, language] = [new Date(at), document.documentElement.lang];
  if (Math.abs(Date.now() + ahead - at) > WEEKDAY_TELLS_MS) return dayAndTime(moment, language).when;
  const time = moment.toLocaleTimeString("uk", { hour: "2-digit", minute: "2-digit" });
  return `${moment.toLocaleDateString(language, { weekday: "long" })} ${time}`;
}

/** @param {Ledger} ledger */
function freshnessOf(ledger) {
  const held = heldSeason();
  if (!held) return _("The league’s parties have not come to this phone yet, so only its own are here.");
  const isPlayed = (/** @type {Item[]} */ items) => items.some(({ kind }) => kind !== "queue");
  const parties = [...itemsByParty(ledger).values()].filter(isPlayed).length;
  const values = { when: asOf(held), count: parties };
  const withUnsent = ngettext(
    "As of %(when)s, and %(count)d party not sent.",
    "As of %(when)s, and %(count)d parties not sent.",
    parties,
  );
  return format(parties ? withUnsent : _("As of %(when)s."), values);
}

/**
 * The cut may fall within a day, so that day is left out.
 * @param {Line[]} lines
 * @param {string} today
 */
const firstWholeDay = (lines, today) => daysAfter(lines[lines.length - 1]?.date ?? today, 1);

keeper.today = () => todayIn(outbox.ledger);
keeper.tonight = () => tonightIn(outbox.ledger);

keeper.season = () => {
  const [ledger, held, today] = [outbox.ledger, heldSeason(), keeper.today()];
  const heldFrom = held?.isCut ? firstWholeDay(heldLines(), today) : undefined;
  return {
    lines: linesIn(ledger).filter(({ date }) => date >= (heldFrom ?? "")),
    seasons: held?.roster.seasons ?? [],
    today,
    placesBy: held?.league.placesBy ?? "wins",
    leastParties: held?.league.leastParties ?? null,
    ratings: held?.league.ratings,
    asOf: held ? asOf(held) : "",
    freshness: freshnessOf(ledger),
    heldFrom,
    more: {
      standings: [{ title: _("Ratings and all figures"), address: `${opening.league}standings/` }],
      history: [],
    },
  };
};

keeper.recent = () =>
  linesIn(outbox.ledger)
    .slice(0, MOST_RECENT)
    .flatMap(({ id }) => keeper.viewOf(id) ?? []);

keeper.usualRules = () => {
  const playedBy = outbox.items.flatMap((item) => {
    if (item.kind === "correct") return (keeper.viewOf(item.party)?.inPlay && item.after.rules) || [];
    return item.kind === "start" && (!item.paper || item.paper.start) ? item.rules : [];
  });
  return playedBy.pop() ?? heldSeason()?.league.rules ?? opening.rules;
};

keeper.playedRules = () => [
  keeper.usualRules(),
  ...keeper.recent().map(({ facts }) => facts.rules),
  ...offered.rules,
  ...outbox.items.flatMap((item) => (item.kind === "correct" && item.before.rules) || []),
];

keeper.canScore = () => leagueWord(outbox.ledger).canScore;
keeper.remark = () => ({ text: freshnessOf(outbox.ledger), has_unsent: outbox.items.length > 0 });

keeper.lastPlayed = ({ id, facts }) => {
  const { ledger } = outbox;
  const own = (itemsByParty(ledger).get(id) ?? []).map(({ at }) => at);
  return Math.max((facts.lastPlayed ?? 0) - leagueWord(ledger).ahead, ...own);
};
