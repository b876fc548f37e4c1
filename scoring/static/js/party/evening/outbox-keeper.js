// The evening's keeper where there is a server: its queue and its early ends go through the outbox.

import { changed, handedBack, NO_QUEUE, passedOn } from "../../evening/queue.js";
import { action } from "../../outbox/actions.js";
import { isDenied } from "../../outbox/edits.js";
import { realId } from "../../outbox/outbox.js";
import { tonightIn } from "../../outbox/unsent-start.js";
import { unsentAfter, viewOf } from "../../outbox/view.js";
import { isNameless, peopleIn } from "../../wording/rounds.js";
import { outbox } from "../outbox-keeper.js";
import { namesakes } from "../players.js";
import { draw, keeper } from "../table.js";
import "./from-server.js";

/** @import { Queue } from "../../evening/queue.js" */
/** @import { Item, Ledger } from "../../outbox/types.js" */
/** @import { View } from "../../outbox/view.js" */

/**
 * As party/services/queues.py will have it once the outbox has arrived.
 * @param {Ledger} ledger
 * @param {View} view
 * @param {Item[]} items Those that can change a queue.
 * @returns {Queue}
 */
function queueOf(
  ledger,
  view,
  items = ledger.items.filter(({ kind }) => kind === "queue" || kind === "cancel"),
) {
  const { id, facts } = view;
  const names = peopleIn(facts);
  const previous = unsentAfter(ledger, view);
  let queue = facts.queue ?? NO_QUEUE;
  if (previous)
    queue = passedOn(queueOf(ledger, previous, items), peopleIn(previous.facts).flat(), names.flat());
  for (const item of items) {
    const applies = item.kind === "queue" && realId(ledger, item.party) === id && !isDenied(item);
    if (applies) queue = changed(queue, item.change, names.flat());
    const cancelled = item.kind === "cancel" && !isDenied(item) ? viewOf(ledger, item.party) : null;
    if (cancelled?.isOnServer && cancelled.facts.follows === id && !cancelled.facts.deleted)
      queue = handedBack(
        queue,
        names.flat(),
        peopleIn(cancelled.facts).flat(),
        queueOf(ledger, cancelled, items),
      );
  }
  return queue;
}

keeper.hasQueue = ({ facts, inPlay, evening }) =>
  !isNameless(facts) && (inPlay || evening === tonightIn(outbox.ledger));
keeper.queueOf = (view) => (keeper.hasQueue(view) ? queueOf(outbox.ledger, view) : NO_QUEUE);

keeper.changeQueue = ({ id, facts }, change, inWords) => {
  const other_than = namesakes.find(({ name }) => name === change.add)?.other_than;
  outbox.change((items) => [...items, { ...action(id, facts, inWords), kind: "queue", change, other_than }]);
};

keeper.endParty = ({ id, facts, tally }, how, inWords) =>
  outbox.change((items) => {
    const last = items.filter(({ party }) => party === id).pop();
    // An end that has never left the phone is taken back by forgetting it.
    const isUnsent = last?.kind === "end" && last.how !== "resume" && !last.tried && !last.refused;
    if (how === "resume" && isUnsent) return items.filter((item) => item !== last);
    return [...items, { ...action(id, facts, inWords), kind: "end", how, written: tally.score.written }];
  });

// A phone that slept through the night must not offer last night's queue.
document.addEventListener("visibilitychange", () => document.hidden || draw());
