// Takes items off the list by hand. What the server may have already is taken back there too.

import { newId } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { mayHaveArrived } from "./deeds.js";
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
      const erased = sent.map((item) => item.kind === "undo" && item.round);
      const restored = before.flatMap((item) => [
        item,
        ...roundsIn(item)
          .filter(({ id }) => erased.includes(id))
          .map((round) => ({ ...round, id: newId(), revives: round.revives ?? round.id, tried: false })),
      ]);
      /** @type {(list: Item[]) => (item: Item) => boolean} */
      const isIn = (list) => (item) => list.some(({ id }) => id === item.id);
      const added = items.filter((item) => !isIn([...before, ...inverses])(item));
      return [...items.filter(isIn(sent)), ...restored, ...added];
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
  const deed = () => ({ id: newId(), party: item.party, at: Date.now(), title: item.title });
  if (item.kind === "start") return [{ ...deed(), kind: "cancel", text: _("Cancel the party") }];
  return roundsIn(item).flatMap(({ id, revives, fields, text }) =>
    (revives ? [id, revives] : [id]).map((round) => ({
      ...deed(),
      kind: /** @type {const} */ ("undo"),
      text: format(_("Erase the round: %s"), text),
      round,
      fields,
    })),
  );
}
