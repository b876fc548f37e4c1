// Takes items off the list by hand. What the server may have already is taken back there too.

import { newId } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { mayHaveArrived } from "./actions.js";
import { reversed } from "./correcting.js";
import { without } from "./edits.js";

/** @import { Outbox } from "./outbox.js" */
/** @import { Item, RoundItem } from "./types.js" */

/**
 * Returns a function that puts them back.
 * @param {Outbox} outbox
 * @param {(item: Item) => boolean} isMeant
 */
export function discardItems(outbox, isMeant) {
  const before = outbox.items;
  const meant = before.filter(isMeant);
  const rest = meant.reduce(without, before).filter((item) => !isMeant(item));
  const inverses = meant.filter(({ tried }) => tried).flatMap(inversesOf);
  outbox.change(() => [...inverses, ...rest]);

  // Whatever was confirmed meanwhile is only sent once more, which changes nothing.
  return () =>
    outbox.change((items) => {
      const sent = inverses.filter((item) => mayHaveArrived(items, item));
      const added = items.filter((item) => !isAmong([...before, ...inverses], item));
      return [...items.filter((item) => isAmong(sent, item)), ...sent.reduce(doneAgain, before), ...added];
    });
}

/** @type {(items: Item[], item: Item) => boolean} */
const isAmong = (items, item) => items.some(({ id }) => id === item.id);

/**
 * The server does nothing twice under one id, so what it may have taken back is sent under a new one.
 * @param {Item[]} items
 * @param {Item} inverse
 * @returns {Item[]}
 */
function doneAgain(items, inverse) {
  const id = newId();
  if (inverse.kind === "correct") return [...items, reversed(inverse, _("Correction"))];
  if (inverse.kind === "undo") {
    return items.flatMap((item) => {
      const round = roundsIn(item).find((each) => each.id === inverse.round);
      return round ? [item, { ...round, id, revives: round.revives ?? round.id, tried: false }] : [item];
    });
  }
  return items.map((item) => {
    if (item.kind === "start" && item.follows === inverse.party) return { ...item, follows: id };
    if (item.party !== inverse.party) return item;
    return { ...item, id: item.kind === "start" ? id : item.id, party: id, tried: false };
  });
}

/**
 * Those that it would put on the sheet.
 * @param {Item} item
 * @returns {RoundItem[]}
 */
export function roundsIn(item) {
  if (item.kind === "settle") return item.mine.filter(({ id }) => item.order.includes(id));
  return item.kind === "round" ? [item] : [];
}

/**
 * @param {Item} item
 * @returns {Item[]}
 */
function inversesOf(item) {
  const action = () => ({
    id: newId(),
    party: item.party,
    at: Date.now(),
    title: item.title,
    isDiscard: true,
  });
  const inWords = (/** @type {string} */ text) =>
    format(_("Discarded, and the server will be told: %s"), text);
  if (item.kind === "correct") return [{ ...reversed(item, inWords(item.text)), isDiscard: true }];
  if (item.kind === "start") return [{ ...action(), kind: "cancel", text: inWords(item.text) }];
  return roundsIn(item).flatMap(({ id, revives, fields, text }) =>
    (revives ? [id, revives] : [id]).map((round) => ({
      ...action(),
      kind: /** @type {const} */ ("undo"),
      text: inWords(text),
      round,
      fields,
    })),
  );
}
