// The deleted parties, which can be restored or erased for good.

import { localDay, playedOf } from "../../evening/played.js";
import { summarise } from "../../evening/summary.js";
import { dayInWords, headlineOf } from "../../evening/wording.js";
import { ask } from "../../party/panels/open-question.js";
import { nameKey } from "../../party/panels/setup-form.js";
import { addressOf, draw, panels, show } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { recordText, sideLabel } from "../../wording/rounds.js";
import { rulesName } from "../../wording/settings.js";
import { deletedKept, liveKept, viewsIn, viewsOf } from "../parties.js";
import { erase } from "../party-storage.js";

/** @import { PocketView } from "../parties.js" */
/** @import { Kept } from "../party-storage.js" */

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
 * @param {string} title
 * @param {Kept[]} list
 * @param {(views: PocketView[]) => object[]} group
 * @param {Record<string, boolean>} offers
 */
function listPanel(title, list, group, offers) {
  const markup = fill("pocket/deleted.html", {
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

panels.set("deleted", () => listPanel(_("Deleted parties"), deletedKept(), byDay, { offers_erasing: true }));
