// A TV has nobody to tap it, so a watcher follows the table to its newest party.

import { draw, keeper, show, shownId } from "./table.js";

/** @import { View } from "../outbox/view.js" */

const RETRY_MS = 2000;

/** The party that is being fetched, and then shown. */
let heading = "";

/**
 * It is in the browser's history, so it outlasts a reload. Whoever opens an older party has none, and stays.
 * @param {boolean} isAtTable
 */
function mark(isAtTable) {
  if (Boolean(history.state?.isAtTable) !== isAtTable)
    history.replaceState({ ...history.state, isAtTable }, "");
}

/** @param {View} view It has just been drawn. */
export function followTable(view) {
  if (view.facts.canScore) return;
  const newer = keeper.standingOf(view).next ?? (view.isDeleted ? view.facts.follows : null);
  if (!newer || heading === view.id) mark(true);
  if (heading === view.id) heading = "";
  if (newer && history.state?.isAtTable && !heading) goOn(view, newer);
}

/**
 * @param {View} from
 * @param {string} to
 */
async function goOn(from, to) {
  heading = to;
  const isFetched = await keeper.fetch(to, true);
  if (isFetched && shownId() === from.id) {
    mark(false);
    show(to, { inPlace: from.isDeleted });
  } else {
    heading = "";
    setTimeout(draw, RETRY_MS);
  }
}
