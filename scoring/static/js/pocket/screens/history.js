// Past parties by evening, the deleted ones, and the table of wins and goats.

import { eveningsOf, grouped, livePredecessor, localDay, playedOf } from "../../evening/played.js";
import { dayInWords, headlineOf } from "../../evening/showing.js";
import { summarise } from "../../evening/summary.js";
import { nameKey } from "../../party/panels/setup-form.js";
import { addressOf, draw, panels, show } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { recordText, sideLabel } from "../../wording/rounds.js";
import { rulesName } from "../../wording/settings.js";
import { asMoment, BadFile } from "../copies/values.js";
import { deletedKept, deletedLinks, liveKept, viewOfKept, viewsOf } from "../parties.js";
import { erase } from "../shelf.js";
import { ask } from "./asking.js";
import { askToRename } from "./renaming.js";

/** @import { PocketView } from "../parties.js" */
/** @import { Kept } from "../shelf.js" */

const PAGE = 30;

let shownCount = PAGE;

/** @param {PocketView} view */
export function stateOf({ isDeleted, facts, inPlay }) {
  if (isDeleted) return _("Deleted");
  if (facts.abandoned) return _("Abandoned");
  return inPlay ? _("In play") : "";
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
 * A deleted party is in no evening.
 * @param {PocketView[]} views
 */
function byDay(views) {
  const days = grouped(views, ({ began }) => localDay(began.getTime()));
  return Array.from(days, ([day, listed]) => ({ title: dayInWords(day), parties: listed.map(cardOf) }));
}

/**
 * Each evening stands where its newest party would. Its summary is of all of it, whatever is listed.
 * @param {PocketView[]} views
 */
function byEvening(views) {
  const evenings = new Map(eveningsOf(liveLinks()).flatMap((links) => links.map(({ id }) => [id, links])));
  return Array.from(
    grouped(views, ({ id }) => evenings.get(id) ?? []),
    ([links, listed]) => {
      const parties = links.flatMap(({ kept, began, follows }) => {
        const view = viewOfKept(kept);
        return view ? [playedOf(view, began, follows)] : [];
      });
      const summary = summarise(parties);
      return {
        id: listed[0].id,
        title: dayInWords(links[0].day),
        headline: summary.finished ? headlineOf(parties, summary) : null,
        parties: listed.map(cardOf),
      };
    },
  );
}

/** Oldest first, and with no party scored, since there may be thousands. */
function liveLinks() {
  const deleted = deletedLinks();
  return liveKept()
    .reverse()
    .flatMap((kept) => {
      const { id, follows = null, started } = kept.party;
      try {
        const began = asMoment(started).began.getTime();
        return [{ id, kept, began, day: localDay(began), follows: livePredecessor(follows, deleted) }];
      } catch (error) {
        if (error instanceof BadFile) return [];
        throw error;
      }
    });
}

/**
 * @param {string} title
 * @param {Kept[]} list
 * @param {(views: PocketView[]) => object[]} group
 * @param {Record<string, boolean>} offers
 */
function listPanel(title, list, group, offers) {
  const markup = fill("pocket/history.html", {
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
panels.set("deleted", () => listPanel(_("Deleted parties"), deletedKept(), byDay, { offers_erasing: true }));
panels.set("wins", () => ({
  key: "wins",
  markup: fill("pocket/wins.html", { title: _("Wins and goats"), rows: winsAndGoats() }),
  onTap: ({ rename }) => rename && askToRename(rename),
}));
