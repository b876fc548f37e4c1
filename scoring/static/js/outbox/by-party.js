// Finds one party's share of a ledger, so that a long outbox is not scored again at every change.

import { factsOf, lastHeardOf, realId } from "./outbox.js";

/** @import { Item, Ledger } from "./types.js" */

/** @type {WeakMap<Ledger, Map<string, Item[]>>} */
const grouped = new WeakMap();

/**
 * The items of each party, by its real id, in the order in which the parties first come.
 * @param {Ledger} ledger
 */
export function itemsByParty(ledger) {
  let groups = grouped.get(ledger);
  if (groups) return groups;
  groups = new Map();
  for (const item of ledger.items) {
    const id = realId(ledger, item.party);
    const group = groups.get(id);
    if (group) group.push(item);
    else groups.set(id, [item]);
  }
  grouped.set(ledger, groups);
  return groups;
}

/**
 * Gives the very same result until something that `compute` may read has changed: the party's items and facts,
 * this phone's rights, or the league's clock.
 * @template Result
 * @param {(ledger: Ledger, id: string) => Result} compute
 * @returns {(ledger: Ledger, id: string) => Result}
 */
export function rememberedByParty(compute) {
  /** @type {WeakMap<object, {inputs: unknown[], result: Result}>} By the party's first item, or its facts. */
  const remembered = new WeakMap();
  return (ledger, partyId) => {
    const id = realId(ledger, partyId);
    const [facts, items] = [factsOf(ledger, id), itemsByParty(ledger).get(id) ?? []];
    const key = items[0] ?? facts;
    if (!key) return compute(ledger, id);
    const { canScore, lostRights, zoneAhead } = lastHeardOf(ledger) ?? {};
    // The clock is measured anew with each answer, and times are shown only to the minute.
    const minutesAhead = Math.round((ledger.evening?.ahead ?? 0) / 60000);
    const inputs = [id, facts, canScore, lostRights, zoneAhead, minutesAhead, items.length, ...items];
    let last = remembered.get(key);
    if (!last?.inputs.every((input, index) => input === inputs[index])) {
      last = { inputs, result: compute(ledger, id) };
      remembered.set(key, last);
    }
    return last.result;
  };
}
