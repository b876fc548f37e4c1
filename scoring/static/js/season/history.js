// Past parties by evening, the deleted ones, and the table of wins and goats.

import { localDay, playedOf } from "../evening/played.js";
import { summarise } from "../evening/summary.js";
import { dayInWords, headlineOf } from "../evening/wording.js";
import { ask } from "../party/panels/open-question.js";
import { nameKey } from "../party/panels/setup-form.js";
import { addressOf, draw, panels, show } from "../party/table.js";
import { deletedKept, liveKept, viewsIn, viewsOf } from "../pocket/parties.js";
import { erase } from "../pocket/party-storage.js";
import { fill } from "../stencils.js";
import { _, format } from "../wording/catalog.js";
import { recordText, sideLabel } from "../wording/rounds.js";
import { rulesName } from "../wording/settings.js";

/** @import { PocketView } from "../pocket/parties.js" */
/** @import { Kept } from "../pocket/party-storage.js" */

const PAGE = 30;

let shownCount = PAGE;

/** @param {PocketView} view */
export function stateOf({ isDeleted, inPlay, tally }) {
  if (isDeleted) return _("Deleted");
  if (inPlay) return _("In play");
  return tally.over ? "" : _("Abandoned");
}

/** @param {PocketView} view */
export const cardOf = (view) => ({
  id: view.id,
  address: addressOf(view.id),
  state: stateOf(view),
  round: `${format(_("Round %d"), view.rounds.length + 1)} · ${rulesName(view.facts.rules)}`,
  sides: view.names.map((names, side) => ({
    names,
    label: sideLabel(names),
    record: recordText(view.tally.records, side),
    goat: view.tally.goats.includes(side),
    won: view.tally.winners.includes(side),
  })),
});

/**
 * The newest day comes first.
 * @param {PocketView[]} views
 * @param {(view: PocketView) => string} dayOf
 */
const groupedBy = (views, dayOf) =>
  [...new Set(views.map(dayOf))]
    .sort()
    .reverse()
    .map((day) => ({
      day,
      title: dayInWords(day),
      parties: views.filter((view) => dayOf(view) === day).map(cardOf),
    }));

/**
 * A deleted party is in no evening.
 * @param {PocketView[]} views
 */
const byDay = (views) => groupedBy(views, ({ began }) => localDay(began.getTime()));

/**
 * An evening's summary is of all of it, whatever is listed.
 * @param {PocketView[]} views
 */
const byEvening = (views) =>
  groupedBy(views, ({ evening }) => evening).map((group) => {
    const parties = viewsIn(group.day).map((view) => playedOf(view, view.began.getTime()));
    const summary = summarise(parties);
    return {
      ...group,
      id: group.parties[0].id,
      headline: summary.finished ? headlineOf(parties, summary) : null,
    };
  });

/**
 * @param {string} title
 * @param {Kept[]} list
 * @param {(views: PocketView[]) => object[]} group
 * @param {Record<string, boolean>} offers
 */
function listPanel(title, list, group, offers) {
  const markup = fill("season/history.html", {
    ...offers,
    title,
    groups: group(viewsOf(list.slice(0, shownCount))),
    has_older: list.length > shownCount,
  });
  /** @param {DOMStringMap} asked */
  function onTap(asked) {
    if (asked.evening) show(asked.evening, { panel: "evening" });
    if ("erase" in asked) askToErase();
    if (!("older" in asked)) return;
    shownCount += PAGE;
    draw();
  }
  return { key: title, markup, onTap };
}

function askToErase() {
  ask({
    title: _("Erase the deleted parties for good?"),
    lines: [_("This makes room in the browser, and cannot be taken back.")],
    answers: [
      { title: _("Erase for good"), act: () => erase(deletedKept()) },
      { title: _("Change nothing"), act: () => {} },
    ],
  });
}

/** Each player's finished parties. The most wins come first, and then the fewest goats. */
function winsAndGoats() {
  /** @type {Map<string, {name: string, played: number, wins: number, goats: number}>} */
  const rows = new Map();
  for (const { names, tally } of viewsOf(liveKept()).filter((view) => view.tally.over)) {
    for (const [side, players] of names.entries()) {
      for (const name of players) {
        const row = rows.get(nameKey(name)) ?? { name, played: 0, wins: 0, goats: 0 };
        row.played += 1;
        row.wins += Number(tally.winners.includes(side));
        row.goats += Number(tally.goats.includes(side));
        rows.set(nameKey(name), row);
      }
    }
  }
  return [...rows.values()].sort(
    (one, other) =>
      other.wins - one.wins || one.goats - other.goats || one.name.localeCompare(other.name, "uk"),
  );
}

panels.set("history", () =>
  listPanel(_("History"), liveKept(), byEvening, {
    offers_table: true,
    offers_deleted: deletedKept().length > 0,
  }),
);
panels.set("wins", () => ({
  key: "wins",
  markup: fill("season/standings.html", { title: _("Wins and goats"), rows: winsAndGoats() }),
}));
