// Which party and panel the page shows. The address holds both, so Back and a reload need no other memory.

/** @import { Played } from "../evening/played.js" */
/** @import { Queue, QueueChange } from "../evening/queue.js" */
/** @import { EarlyEnd, Facts, Player, Start } from "../outbox/types.js" */
/** @import { Row, View } from "../outbox/view.js" */
/** @import { Rules } from "../rules/rounds.js" */
/** @import { Season } from "../season/types.js" */
/** @import { Markup } from "../stencils.js" */
/** @import { Correction } from "./corrections.js" */
/** @import { Task } from "./entering.js" */
/** @import { Fields } from "./fields.js" */

/**
 * @typedef {object} Opening What the server put on the page.
 * @property {string} league What a party's address begins with.
 * @property {boolean} [inPocket]
 * @property {string} leagueName
 * @property {Rules} rules The usual ones.
 * @property {string} [cameFrom] The list in which the party was tapped.
 * @property {Facts} [facts]
 * @property {Record<string, number>} [roundAges]
 */

/**
 * @typedef {object} Keeper Where parties are kept: in outbox-keeper.js for a server, or in pocket/keeper.js.
 * @property {(id: string) => View | null} viewOf
 * @property {(id: string) => Promise<boolean>} fetch Whether the party can be shown, once it
 *   has been asked for.
 * @property {(view: View) => Standing} standingOf
 * @property {() => Player[]} seated Whoever has sat down at the parties that this phone holds.
 * @property {(task: Task, fields: Fields) => void} saveRound
 * @property {(id: string, correction: Correction, said: string) => (() => void) | undefined} correct Gives a
 *   function that takes it back.
 * @property {(view: View, row: Row) => (() => void) | undefined} eraseRound Gives a function that puts it back.
 * @property {(follows: string | null, start: Start) => string | null} startParty Gives its id, unless it says why not.
 * @property {(view: View) => void} cancelParty
 * @property {(party: string | null) => void} hold One of its rounds is being corrected.
 * @property {(control: HTMLAnchorElement | HTMLButtonElement) => void} leaveBy
 */

/**
 * @typedef {object} EveningKeeper The rest of it: in evening/outbox-keeper.js, or in pocket/evening-keeper.js.
 * @property {(view: View) => Played[]} eveningOf
 * @property {(view: View) => Markup | null} newsOf What a finished party changed in its league.
 * @property {(view: View) => boolean} hasQueue Not once the party and its evening are both over.
 * @property {(view: View) => Queue} queueOf
 * @property {(view: View, change: QueueChange, inWords: string) => void} changeQueue
 * @property {(view: View, how: EarlyEnd, inWords: string) => void} endParty
 */

/**
 * @typedef {object} SeasonKeeper What the screens with no party need: in season-keeper.js of league/ or pocket/.
 * @property {() => Season} season
 * @property {() => View[]} recent The newest come first.
 * @property {(view: View) => number} lastPlayed By this phone's clock.
 * @property {() => Rules} usualRules
 * @property {() => Rules[]} playedRules The latest come first. They may lack settings that have defaults.
 * @property {() => string} today
 * @property {() => string} tonight
 * @property {() => boolean} canScore
 * @property {() => {text: string, has_unsent: boolean} | null} remark How fresh all this is.
 */

/**
 * @typedef {object} Standing What the board says that the party alone does not tell.
 * @property {string | null} next The party that follows it at its table.
 * @property {string | false | null} [reopened] The party before it, if that is in play again.
 * @property {object | null} [fixture] Its part in a tournament: see fixture.js.
 * @property {string} [unsent]
 * @property {boolean} [is_stuck]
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

const firstScreen = opening.inPocket ? location.pathname : opening.league;

/** The page fills it in before it draws. */
export const keeper = /** @type {Keeper & EveningKeeper & SeasonKeeper} */ ({});

/** @type {Map<string, () => Panel | null>} By their names in the address. */
export const panels = new Map();

/** @type {((view: View, standing: Standing) => object)[]} Each gives more of the board. */
export const boardParts = [];

/** @type {(() => void)[]} */
const drawers = [];
let isDrawPutOff = false;
let steadyTimer = 0;
let entry = presentEntry();

/** Empty where no party is shown. */
export const shownId = () => location.href.match(/p\/([\w-]{36})\//)?.[1] ?? "";
/** @param {string} panel Such as `player?name=Оля`. */
export const nameOfPanel = (panel) => panel.split("?")[0];
export const shownPanel = () => nameOfPanel(location.hash.slice(1));
export const panelQuery = () => new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
export const shownView = () => keeper.viewOf(shownId());

/** @param {string} id */
export const addressOf = (id) => (id ? `${opening.league}p/${id}/` : firstScreen);

/** @param {() => void} drawer */
export function onDraw(drawer) {
  drawers.push(drawer);
}

export function draw() {
  if (!isDrawPutOff) for (const drawer of drawers) drawer();
}

/** @param {() => void} act However often it asks for the page to be drawn, that is done once, after it. */
export function drawOnceAfter(act) {
  isDrawPutOff = true;
  try {
    act();
  } finally {
    isDrawPutOff = false;
    draw();
  }
}

/**
 * @param {string} id
 * @param {{panel?: string, inPlace?: boolean}} [how] In place, Back does not return to what is shown now.
 */
export function show(id, { panel, inPlace } = {}) {
  const address = addressOf(id) + (panel ? `#${panel}` : "");
  const { depth } = presentEntry();
  if (inPlace) history.replaceState({ depth }, "", address);
  else history.pushState({ isPanel: Boolean(panel), depth: depth + 1 }, "", address);
  entry = presentEntry();
  steady();
  draw();
  scrollTo(0, 0);
}

/** Of the browser's history. Its `depth` tells Back from Forward. */
function presentEntry() {
  return { address: location.href, depth: history.state?.depth ?? 0 };
}

export function closePanel() {
  if (history.state?.isPanel) history.back();
  else show(shownId(), { inPlace: true });
}

/** The second tap of a double tap must not land on whatever took the button's place. */
export function steady() {
  document.body.classList.add("ignoring-taps");
  clearTimeout(steadyTimer);
  steadyTimer = setTimeout(() => document.body.classList.remove("ignoring-taps"), DOUBLE_TAP_MS);
}

/**
 * The nearest link or button of a click.
 * @param {Event} event
 * @returns {HTMLElement | null}
 */
export const controlOf = (event) => /** @type {Element} */ (event.target).closest("a, button");

addEventListener("popstate", () => {
  const left = entry;
  entry = presentEntry();
  // An answered panel gives its place to the screen that it was opened from, which is then there twice.
  if (entry.address === left.address && entry.depth < left.depth) history.back();
  draw();
});
