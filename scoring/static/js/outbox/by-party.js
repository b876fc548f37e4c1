// Finds one party's share of a ledger, so that a long outbox is not scored again at every change.

import { factsOf, realId } from "./outbox.js";

/** @import { Facts, Item, Ledger } from "./types.js" */

/** @type {WeakMap<Item[], {aliases: object, groups: Map<string, Item[]>}>} */
const grouped = new WeakMap();

/**
 * The items of each party, by its real id, in the order in which the parties first come.
 * @param {Ledger} ledger
 */
export function itemsByParty(ledger) {
  const { items, aliases } = ledger;
  const last = grouped.get(items);
  if (last?.aliases === aliases) return last.groups;
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const id = realId(ledger, item.party);
    const group = groups.get(id);
    if (group) group.push(item);
    else groups.set(id, [item]);
  }
  grouped.set(items, { aliases, groups });
  return groups;
}

/**
 * Gives the very same result until the party's items or facts change, or one of its other inputs.
 * @template Result
 * @param {(ledger: Ledger, id: string) => Result} compute
 * @param {(ledger: Ledger, facts?: Facts) => unknown[]} otherInputs All else that `compute` reads.
 * @returns {(ledger: Ledger, id: string) => Result}
 */
export function rememberedByParty(compute, otherInputs) {
  /** @type {WeakMap<object, {inputs: unknown[], result: Result}>} By the party's first item, or its facts. */
  const remembered = new WeakMap();
  return (ledger, partyId) => {
    const id = realId(ledger, partyId);
    const [facts, items] = [factsOf(ledger, id), itemsByParty(ledger).get(id) ?? []];
    const key = items[0] ?? facts;
    if (!key) return compute(ledger, id);
    const inputs = [id, facts, items.length, ...items, ...otherInputs(ledger, facts)];
    let last = remembered.get(key);
    if (!last?.inputs.every((input, index) => input === inputs[index])) {
      last = { inputs, result: compute(ledger, id) };
      remembered.set(key, last);
    }
    return last.result;
  };
}
