// The party page, which holds a whole evening: it starts the parts, and passes taps to them.

import { toast } from "../app.js";
import { factsOf } from "../outbox/outbox.js";
import { viewOf } from "../outbox/view.js";
import { _ } from "../wording/catalog.js";
import { ACTS } from "./acts.js";
import { drawParty, gatherNews } from "./drawing.js";
import { closeEntry, enterRound, resumeDraft } from "./entering.js";
import { loadPanels } from "./later.js";
import { leaveBy } from "./leaving.js";
import { connect, fetchParty, keepPageOffline } from "./server.js";
import { shortenNames } from "./short-names.js";
import { byId, controlOf, draw, onDraw, opening, outbox, panels, show, shownId, shownView } from "./table.js";

/** The page may be a copy that the service worker kept, and then what the phone knows is newer. */
function keepOpeningFacts() {
  const { facts, lastRoundAge } = opening;
  const known = facts && factsOf(outbox.known, facts.id);
  if (!facts || (known && known.at >= facts.at && "kept" in document.body.dataset)) return;
  const then = known ? viewOf(outbox.ledger, facts.id) : null;
  outbox.keep(facts, facts.id, lastRoundAge ?? 0);
  // After a correction made on this phone, the server's own message says what changed.
  if (!document.querySelector(".toast")) gatherNews(then);
}

/**
 * @param {string} id
 * @param {() => void} then
 */
async function withParty(id, then) {
  if (await fetchParty(id)) then();
  else toast(_("This needs a signal. Rounds can be entered without one."));
}

/**
 * What a tap on this control does, unless that is left to the browser or to a panel.
 * @param {HTMLElement} control
 */
function responseTo(control) {
  const { ending, act, round, party, panel, close } = control.dataset;
  const view = shownView();
  if (view && ending) return () => enterRound(view, { ending });
  if (view && act) {
    const row = view.rounds.find(({ id }) => id === round);
    const needed = (act === "cancel" && view.facts.follows) || view.id;
    const run = () => ACTS[act](view, row);
    return viewOf(outbox.ledger, needed) ? run : () => withParty(needed, run);
  }
  if (party) return () => withParty(party, () => show(party));
  if (panel && panels.has(panel)) return () => show(shownId(), { panel });
  if (close !== undefined) return closeEntry;
  const fragment = control.getAttribute("href")?.match(/^#(.+)/)?.[1];
  if (fragment) return () => byId(fragment).scrollIntoView();
  const leaves = control instanceof HTMLAnchorElement || control.hasAttribute("formaction");
  return leaves ? () => leaveBy(/** @type {HTMLAnchorElement | HTMLButtonElement} */ (control)) : undefined;
}

document.addEventListener("click", (event) => {
  const control = controlOf(event);
  const respond = control && !(event.ctrlKey || event.metaKey) && responseTo(control);
  if (!respond) return;
  event.preventDefault();
  respond();
});
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement && target.open && target.matches(".round"))) return;
    // Its top comes last, since a small screen may not hold it all.
    for (const part of [target, target.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
  },
  true,
);
addEventListener("resize", () => shortenNames(document.body));

outbox.listen((cause) => {
  if (cause === "server") gatherNews();
  draw();
});
onDraw(drawParty);
keepOpeningFacts();
const sender = connect();
draw();
resumeDraft();
sender.send();
keepPageOffline();
loadPanels();
