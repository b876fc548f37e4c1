// Draws the shown party: the board, the bar, and the news of what another phone did.

import { toast } from "../app.js";
import { morph } from "../morph.js";
import { titleOf } from "../outbox/deeds.js";
import { nextOf, viewOf } from "../outbox/view.js";
import { fill } from "../stencils.js";
import { rulesName } from "../wording/rounds.js";
import { boardOf } from "./board.js";
import { isEntering } from "./entering.js";
import { newsBetween } from "./news.js";
import { fetchParty } from "./server.js";
import { shortenNames } from "./short-names.js";
import { addressOf, byId, opening, outbox, show, shownId } from "./table.js";

/** @import { View } from "../outbox/view.js" */

const appName = document.title.slice(document.title.lastIndexOf("·"));

/** @type {View | null} */
let drawn = null;
/** @type {string | null} */
let drawnNext = null;
let untold = "";

/**
 * Call it before the party is drawn again.
 * @param {View | null} then
 */
export function gatherNews(then = drawn) {
  const now = then && viewOf(outbox.ledger, then.id);
  const news = then && now?.facts.canScore ? newsBetween(then, now) : "";
  // The entry's preview tells of a new round by itself.
  const isInPreview = isEntering() && now && then && now.rounds.length > then.rounds.length;
  if (news && !isInPreview) untold = news;
}

export function drawParty() {
  const ledger = outbox.ledger;
  const view = viewOf(ledger, shownId());
  if (!view) {
    morph(byId("board"), fill("party/_missing.html", { league_path: opening.league }));
    return;
  }
  if (view.id !== shownId()) history.replaceState(history.state, "", addressOf(view.id) + location.hash);
  morph(byId("board"), boardOf(ledger, view, opening));
  drawBar(view);
  document.body.classList.toggle("watching", !view.facts.canScore);
  shortenNames(document.body);

  const isSameParty = drawn?.id === view.id;
  if (isSameParty && byId("board").dataset.last !== (drawn?.rounds.slice(-1)[0]?.id ?? "")) showNewest(view);
  const next = nextOf(ledger, view);
  if (isSameParty && next && next !== drawnNext && !view.facts.canScore) follow(next);
  [drawn, drawnNext] = [view, next];
  if (untold && !isEntering()) {
    toast(untold);
    untold = "";
  }
}

/** @param {View} view */
function drawBar({ id, facts }) {
  const { rules } = facts;
  const chip = { name: rulesName(rules), numbers: `${rules.threshold}/${rules.limit}` };
  const link = /** @type {Element} */ (document.querySelector(".rules-chip"));
  morph(link, fill("party/_rules_chip.html", { chip, here: addressOf(id) }));
  document.title = `${titleOf(facts)} ${appName}`;
}

/**
 * A round that is being read stays open, until a new one needs to be seen.
 * @param {View} view
 */
function showNewest({ inPlay }) {
  document.querySelector(".round[open]")?.removeAttribute("open");
  document.querySelector(".sheet")?.scrollTo(0, 0);
  if (!inPlay) scrollTo(0, 0);
}

/**
 * A TV has nobody to tap it, so a watcher follows the table to its next party.
 * @param {string} id
 */
async function follow(id) {
  if (await fetchParty(id)) show(id);
  else drawnNext = null;
}
