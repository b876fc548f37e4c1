// What the board's buttons do. Each is named by a button's `data-act`.

import { toast } from "../app.js";
import { cancelParty, eraseRound, setupOf, startItem, withNextPartners } from "../outbox/deeds.js";
import { viewOf } from "../outbox/view.js";
import { _, format } from "../wording/catalog.js";
import { enterCorrection } from "./entering.js";
import { outbox, show, steady } from "./table.js";

/** @import { Setup } from "../outbox/types.js" */
/** @import { Row, View } from "../outbox/view.js" */

/**
 * @param {string | null} follows
 * @param {Setup} setup
 * @param {boolean} inPlace
 */
export function startParty(follows, setup, inPlace = false) {
  const start = startItem(follows, setupOf(setup));
  outbox.change((items) => [...items, start]);
  show(start.id, { inPlace });
}

/**
 * @param {View} view
 * @param {Row | undefined} row
 */
function erase(view, row) {
  if (!row) return;
  steady();
  const putBack = eraseRound(outbox, view, row);
  toast(format(_("Round %d deleted."), view.rounds.indexOf(row) + 1), _("Take back"), putBack);
}

/** @param {View} view */
function cancel(view) {
  const { follows } = view.facts;
  if (!follows) return;
  show(follows, { inPlace: true });
  cancelParty(outbox, view);
  toast(_("The party is cancelled."), _("Take back"), () => {
    if (viewOf(outbox.ledger, follows)) startParty(follows, view.facts);
  });
}

/** @type {Record<string, (view: View, row: Row | undefined) => void>} */
export const ACTS = {
  undo: (view) => erase(view, view.rounds[view.rounds.length - 1]),
  erase,
  correct: (view, row) => row && enterCorrection(view, row),
  rematch: (view) => startParty(view.id, view.facts),
  changePartners: (view) => startParty(view.id, withNextPartners(view.facts)),
  cancel,
};
