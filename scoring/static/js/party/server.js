// Ties the page to its server: sends the outbox there, and brings the shown party's facts from it.

import { toast } from "../app.js";
import { factsOf, lastHeardOf } from "../outbox/outbox.js";
import { Sender } from "../outbox/sender.js";
import { viewOf } from "../outbox/view.js";
import { watch } from "../polling.js";
import { askServer, jsonOf } from "../request.js";
import { isEntering } from "./entering.js";
import { outbox, sending } from "./outbox-keeper.js";
import { addressOf, draw, keeper, onDraw, opening, shownId } from "./table.js";

/**
 * Through the cache, Chrome would keep a second window's question waiting behind the first's.
 * The referrer would be a tenth of what an idle page transfers.
 * @type {RequestInit}
 */
const WHILE_IDLE = { cache: "no-store", referrerPolicy: "no-referrer" };

/** A party that is still in the outbox cannot be asked about, so the last one known stands in, or the league. */
function watchedId() {
  const ledger = outbox.ledger;
  const view = viewOf(ledger, shownId());
  return view && !view.isOnServer ? (lastHeardOf(ledger)?.id ?? "") : shownId();
}

/**
 * @param {string} id
 * @param {string} body
 */
function keep(id, body) {
  const facts = /** @type {any} */ (jsonOf(body));
  if (!facts.seen) return false;
  outbox.keep(facts, id);
  outbox.tell("server");
  return true;
}

keeper.fetch = async (id) =>
  Boolean(keeper.viewOf(id)) || keep(id, (await askServer(`${addressOf(id)}facts/`)).body);

let couldScore = opening.facts?.canScore ?? true;

let seenOfLeague = "";
export const leagueSeen = () => seenOfLeague;

/** @param {string} body */
function takeSeen(body) {
  const { seen } = jsonOf(body);
  if (!seen) return false;
  seenOfLeague = seen;
  draw();
  return true;
}

/** @param {string} body */
function takeFacts(body) {
  if (!watchedId()) return takeSeen(body);
  if (!keep(watchedId(), body)) return false;
  const { canScore } = jsonOf(body);
  if (canScore && !couldScore) sending.again();
  // The server draws a watcher's page. What is not sent is shown only here, and so is a kept shell's party.
  const isFree = !(outbox.items.length || isEntering() || "kept" in document.body.dataset);
  if (couldScore && !canScore && isFree) location.reload();
  couldScore = canScore;
  return true;
}

/** After an upgrade this page's scorer may be older than the server's, whose tally stands. */
function reloadIfOutdated() {
  const view = viewOf({ ...outbox.known, items: [] }, shownId());
  if (!view || String(view.facts.written) === String(view.tally.records)) return;
  const isFree = outbox.isStored && !isEntering();
  if (isFree && view.facts.seen !== opening.facts?.seen) location.reload();
}

export function connect() {
  const sender = new Sender(outbox, toast);
  sending.again = () => sender.sendAgain();
  keeper.hold = (party) => {
    sender.heldParty = party;
    sender.send();
  };
  outbox.listen((cause) => cause === "server" && reloadIfOutdated());
  function question() {
    const id = watchedId();
    return `${addressOf(id)}facts/?seen=${id ? (factsOf(outbox.known, id)?.seen ?? "") : seenOfLeague}`;
  }
  const dropOutdatedHold = watch({
    question,
    async ask({ asked, address, ...limits }) {
      const { ok, isUnchanged, body } = await askServer(address, {}, { ...limits, ...WHILE_IDLE });
      // An answer to an older question would put an older tally back.
      return { body, isOurs: isUnchanged || (ok && (asked !== question() || takeFacts(body))) };
    },
    onReturn() {
      sender.sendAgain();
      document.dispatchEvent(new Event("reconnected"));
    },
  });
  onDraw(dropOutdatedHold);
  return sender;
}
