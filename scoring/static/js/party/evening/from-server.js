// The evening and the news as the server last told of them, with what this phone knows better laid on top.

import { playedOf } from "../../evening/played.js";
import { heldSeason } from "../../league/catching-up.js";
import { heldLines } from "../../league/season-keeper.js";
import { itemsByParty } from "../../outbox/by-party.js";
import { viewOf } from "../../outbox/view.js";
import { hasSignal } from "../../polling.js";
import { askServer, jsonOf } from "../../request.js";
import { Markup } from "../../stencils.js";
import { outbox } from "../outbox-keeper.js";
import { addressOf, draw, keeper, onDraw, shownPanel, shownView } from "../table.js";

/** @import { Played } from "../../evening/played.js" */
/** @import { ServerEvening } from "../../outbox/types.js" */
/** @import { View } from "../../outbox/view.js" */

const RETRY_MS = 5000;

/** @type {ServerEvening} */
let fromServer = outbox.known.evening ?? { at: 0, ahead: 0, parties: [] };
let news = { revision: "", html: "" };

/**
 * With no signal the server has not been asked about this evening, but the season has its finished parties.
 * @param {string} evening
 * @returns {{at: number, parties: Played[], unlisted: object}}
 */
function lastWordOn(evening) {
  const isOfIt = (/** @type {Played} */ { day }) => day === evening;
  const [parties, held] = [fromServer.parties.filter(isOfIt), heldSeason()];
  if (parties.length || !held) return { at: fromServer.at, parties, unlisted: {} };
  return { at: held.at, parties: heldLines().filter(isOfIt), unlisted: held.unfinished };
}

keeper.eveningOf = ({ id, evening }) => {
  const ledger = outbox.ledger;
  const told = lastWordOn(evening);
  const parties = new Map(told.parties.map((party) => [party.id, party]));
  const unsent = itemsByParty(ledger).keys();
  const newer = ledger.parties
    .filter(({ at, id: each }) => at > told.at || !parties.size || each in told.unlisted)
    .map((facts) => facts.id);
  for (const each of new Set([...newer, ...unsent, id])) {
    const view = viewOf(ledger, each);
    if (!view) continue;
    if (view.isDeleted || view.evening !== evening) parties.delete(each);
    else parties.set(each, playedOf(view, view.facts.began ?? view.facts.at));
  }
  return [...parties.values()].sort((one, other) => one.began - other.began);
};

keeper.newsOf = ({ id, facts }) => {
  const isAsSent = !outbox.items.some((item) => item.party === id && item.kind !== "queue");
  return isAsSent && news.revision === facts.revision && news.html ? new Markup(news.html) : null;
};

/**
 * Asks once for each occasion, and again while there is no answer.
 * @param {(view: View) => string} occasionOf Empty where there is nothing to ask.
 * @param {(view: View) => Promise<boolean>} fetchFor Whether the server answered.
 */
function keepFresh(occasionOf, fetchFor) {
  let asked = "";
  async function refresh() {
    const view = shownView();
    const occasion = view?.isOnServer && !view.isDeleted ? occasionOf(view) : "";
    if (!view || !occasion || occasion === asked) return;
    asked = occasion;
    // Starting a request takes time, so the page is painted first.
    await new Promise((resolve) => setTimeout(resolve));
    if (hasSignal() && !document.hidden && (await fetchFor(view))) return draw();
    setTimeout(() => {
      if (asked === occasion) asked = "";
      refresh();
    }, RETRY_MS);
  }
  onDraw(refresh);
}

// Not after every round: earlier parties seldom change, and every phone at every table would ask.
keepFresh(
  ({ id, inPlay, names }) => [id, inPlay, names, shownPanel() === "evening"].join(),
  async ({ id }) => {
    const { at, parties, reason } = jsonOf((await askServer(`${addressOf(id)}evening/facts/`)).body);
    if (parties && at >= fromServer.at) {
      fromServer = { at, ahead: at - Date.now(), parties };
      outbox.known = { ...outbox.known, evening: fromServer };
    }
    return Boolean(parties) || reason === "access";
  },
);

keepFresh(
  ({ facts, tally }) => (tally.over ? facts.revision : ""),
  async ({ id, facts }) => {
    const { ok, body } = await askServer(`${addressOf(id)}news/`);
    const html = body.trim();
    // A hotspot's log-in page answers too.
    const isOurs = ok && (!html || html.startsWith('<section class="news'));
    if (isOurs) news = { revision: facts.revision, html };
    return isOurs || jsonOf(body).reason === "access";
  },
);
