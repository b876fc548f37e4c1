// The deleted parties, which can be restored or erased for good.

import { localDay, playedOf } from "../../evening/played.js";
import { dayInWords, resultOf } from "../../evening/wording.js";
import { ask } from "../../party/panels/open-question.js";
import { addressOf, draw, panels } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";
import { deletedKept, viewsOf } from "../parties.js";
import { erase } from "../party-storage.js";

/** @import { PocketView } from "../parties.js" */

const PAGE = 30;

let shownCount = PAGE;

/** @param {PocketView} view */
const cardOf = (view) => ({ ...resultOf(playedOf(view, view.began.getTime()), addressOf), state: "" });

/** @param {DOMStringMap} asked */
function onTap(asked) {
  if ("older" in asked) {
    shownCount += PAGE;
    draw();
  }
  if (!("erase" in asked)) return;
  ask({
    title: _("Erase the deleted parties for good?"),
    lines: [_("This makes room in the browser, and cannot be taken back.")],
    answers: [
      { title: _("Erase for good"), act: () => erase(deletedKept()) },
      { title: _("Change nothing"), act: () => {} },
    ],
  });
}

panels.set("deleted", () => {
  const deleted = deletedKept();
  const views = viewsOf(deleted.slice(0, shownCount));
  const dayOf = (/** @type {PocketView} */ { began }) => localDay(began.getTime());
  const markup = fill("pocket/deleted.html", {
    title: _("Deleted parties"),
    groups: [...new Set(views.map(dayOf))].map((day) => ({
      title: dayInWords(day),
      parties: views.filter((view) => dayOf(view) === day).map(cardOf),
    })),
    has_older: deleted.length > shownCount,
  });
  return { key: "deleted", markup, onTap };
});
