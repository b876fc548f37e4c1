// Ties the page to its server: sends the outbox there, and brings the shown party's facts from it.

import { toast } from "../app.js";
import { factsOf, lastHeardOf } from "../outbox/outbox.js";
import { Sender } from "../outbox/sender.js";
import { viewOf } from "../outbox/view.js";
import { watch } from "../polling.js";
import { askServer, jsonOf } from "../request.js";
import { isEntering } from "./entering.js";
import { outbox, sending } from "./outbox-keeper.js";
import { addressOf, keeper, onDraw, opening, shownId } from "./table.js";

/** A party that is still in the outbox cannot be asked about, so the last one known stands in. */
function watchedId() {
  const ledger = outbox.ledger;
  const view = viewOf(ledger, shownId());
  return view && !view.isOnServer ? (lastHeardOf(ledger)?.id ?? view.id) : shownId();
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

keeper.fetch = async (id, isFresh) =>
  Boolean(!isFresh && keeper.viewOf(id)) || keep(id, (await askServer(`${addressOf(id)}facts/`)).body);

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
  let couldScore = true;
  const dropOutdatedHold = watch({
    question: () => `${addressOf(watchedId())}facts/?seen=${factsOf(outbox.known, watchedId())?.seen ?? ""}`,
    take(body) {
      const { canScore } = jsonOf(body);
      const isOurs = keep(watchedId(), body);
      if (canScore && !couldScore) sender.sendAgain();
      if (isOurs) couldScore = canScore;
      return isOurs;
    },
    onReturn: () => sender.sendAgain(),
  });
  onDraw(dropOutdatedHold);
  return sender;
}

/** The service worker keeps the page, for reopening any of the league's parties with no signal. */
export function keepPageOffline() {
  const path = location.pathname;
  const tell = () => navigator.serviceWorker.ready.then(({ active }) => active?.postMessage({ path }));
  navigator.serviceWorker?.addEventListener("controllerchange", tell);
  if (navigator.serviceWorker) tell();
}
