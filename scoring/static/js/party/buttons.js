// What the page's buttons do.

import { clearToasts, toast } from "../app.js";
import { _, format } from "../wording/catalog.js";
import { closeEntry, enterCorrection, enterEachHand, enterRound } from "./entering.js";
import { byId, controlOf, keeper, nameOfPanel, panels, show, shownId, shownView, steady } from "./table.js";

/** @import { Setup, Start } from "../outbox/types.js" */
/** @import { Row, View } from "../outbox/view.js" */

/**
 * @param {string | null} follows
 * @param {Start} setup
 * @param {boolean} inPlace
 */
export function startParty(follows, setup, inPlace = false) {
  // Take back would change a party that is no longer in sight.
  clearToasts();
  const id = keeper.startParty(follows, setup);
  if (id) show(id, { inPlace });
}

/**
 * Three changes in a row go through every way of pairing four people, as in party/services/parties.py.
 * @param {Setup} setup
 * @returns {Setup}
 */
function withNextPartners({ rules, seats }) {
  const [[stays, partner], [left, right]] = seats;
  return {
    rules,
    seats: [
      [stays, left],
      [right, partner],
    ],
  };
}

/** @type {{message: Element, party: string, restorers: ((() => void) | undefined)[]} | null} */
let erased = null;

/**
 * While the message of an erased round is shown, the next joins it, so that Take back restores them all.
 * @param {View} view
 * @param {Row | undefined} row
 */
function erase(view, row) {
  if (!row) return;
  steady();
  const earlier = erased?.party === view.id && erased.message.isConnected ? erased.restorers : [];
  const restorers = [keeper.eraseRound(view, row), ...earlier];
  const said = earlier.length
    ? format(_("Rounds deleted: %d"), restorers.length)
    : format(_("Round %d deleted."), view.rounds.indexOf(row) + 1);
  const message = toast(said, _("Take back"), () => {
    for (const putBack of restorers) putBack?.();
  });
  erased = { message, party: view.id, restorers };
}

/** @param {View} view */
function cancel(view) {
  const { follows } = view.facts;
  if (!follows) return;
  show(follows, { inPlace: true });
  keeper.cancelParty(view);
  toast(_("The party is cancelled."), _("Take back"), () => {
    if (keeper.viewOf(follows)) startParty(follows, view.facts);
  });
}

/** @type {Record<string, (view: View, row: Row | undefined) => void>} By a button's `data-act`. */
export const BUTTON_HANDLERS = {
  undo: (view) => erase(view, view.rounds[view.rounds.length - 1]),
  correct: (view, row) => row && enterCorrection(view, row),
  eachHand: enterEachHand,
  rematch: (view) => startParty(view.id, view.facts),
  changePartners: (view) => startParty(view.id, withNextPartners(view.facts)),
  cancel,
};

/**
 * @param {string} id
 * @param {() => void} then
 */
async function withParty(id, then) {
  if (await keeper.fetch(id)) then();
  else toast(_("This needs a signal. Rounds can be entered without one."));
}

/**
 * What a tap on this control does, unless that is left to the browser or to a panel.
 * @param {HTMLElement} control
 */
function responseTo(control) {
  // A picture is saved from the phone itself.
  if (control.hasAttribute("download")) return undefined;
  const { ending, act, round, party, panel, close } = control.dataset;
  const view = shownView();
  if (view && ending) return () => enterRound(view, { ending });
  if (view && act && BUTTON_HANDLERS[act]) {
    const row = view.rounds.find(({ id }) => id === round);
    const needed = (act === "cancel" && view.facts.follows) || view.id;
    const run = () => BUTTON_HANDLERS[act](view, row);
    return keeper.viewOf(needed) ? run : () => withParty(needed, run);
  }
  if (party) return () => withParty(party, () => show(party));
  if (panel && panels.has(nameOfPanel(panel)))
    return () => show(shownId(), { panel, inPlace: "inPlace" in control.dataset });
  if (close !== undefined) return closeEntry;
  const fragment = control.getAttribute("href")?.match(/^#(.+)/)?.[1];
  if (fragment) return () => byId(fragment).scrollIntoView();
  const leaves = control instanceof HTMLAnchorElement || control.hasAttribute("formaction");
  return leaves
    ? () => keeper.leaveBy(/** @type {HTMLAnchorElement | HTMLButtonElement} */ (control))
    : undefined;
}

document.addEventListener("click", (event) => {
  const control = controlOf(event);
  const respond = control && !(event.ctrlKey || event.metaKey) && responseTo(control);
  if (!respond) return;
  event.preventDefault();
  respond();
});
