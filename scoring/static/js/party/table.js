// Which party and panel the page shows. The address holds both, so Back and a reload need no other memory.

import { Outbox } from "../outbox/outbox.js";
import { viewOf } from "../outbox/view.js";

/** @import { Facts } from "../outbox/types.js" */
/** @import { Markup } from "../stencils.js" */

/**
 * @typedef {object} Opening What the server put on the page.
 * @property {string} league Its path.
 * @property {string} leagueName
 * @property {Facts} [facts]
 * @property {number | null} [lastRoundAge]
 */

/**
 * @typedef {object} Panel What stands in the board's place for a while.
 * @property {string} key Tells it from another panel.
 * @property {string} [layout] Changes when its buttons do.
 * @property {Markup} [markup]
 * @property {HTMLElement} [section] Its own place on the page, if it has no markup.
 * @property {() => void} [onOpen]
 * @property {(asked: DOMStringMap) => void} [onTap]
 */

const DOUBLE_TAP_MS = 350;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Opening} */
export const opening = JSON.parse(byId("opening").textContent ?? "");
export const outbox = new Outbox(opening.league);

/** What the rest of the page may ask of whatever sends the outbox. */
export const sending = {
  again: () => {},
  hold: (/** @type {string | null} */ _party) => {},
};

/** @type {Map<string, () => Panel | null>} By their names in the address. They arrive after the board. */
export const panels = new Map();

/** @type {(() => void)[]} */
const drawers = [];
let steadyTimer = 0;

export const shownId = () => location.pathname.split("/")[4];
export const shownPanel = () => location.hash.slice(1);
export const shownView = () => viewOf(outbox.ledger, shownId());

/** @param {string} id */
export const addressOf = (id) => `${opening.league}p/${id}/`;

/** @param {() => void} drawer */
export function onDraw(drawer) {
  drawers.push(drawer);
}

export function draw() {
  for (const drawer of drawers) drawer();
}

/**
 * @param {string} id
 * @param {{panel?: string, inPlace?: boolean}} [how] In place, Back does not return to what is shown now.
 */
export function show(id, { panel, inPlace } = {}) {
  const address = addressOf(id) + (panel ? `#${panel}` : "");
  if (inPlace) history.replaceState(null, "", address);
  else history.pushState({ isPanel: Boolean(panel) }, "", address);
  steady();
  draw();
  scrollTo(0, 0);
}

export function closePanel() {
  if (history.state?.isPanel) history.back();
  else show(shownId(), { inPlace: true });
}

/** The second tap of a double tap must not land on whatever took the button's place. */
export function steady() {
  document.body.classList.add("settling");
  clearTimeout(steadyTimer);
  steadyTimer = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

/**
 * The nearest link or button of a click.
 * @param {Event} event
 * @returns {HTMLElement | null}
 */
export const controlOf = (event) => /** @type {Element} */ (event.target).closest("a, button");

addEventListener("popstate", draw);
