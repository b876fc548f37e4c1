// Changes to a list of items that keep each round tied to the one before it. All are pure.

import { realId } from "./outbox.js";

/** @import { Item, Known, RoundItem, SettleItem } from "./types.js" */

/** @param {Item} item */
export const isDenied = (item) => item.refused?.reason === "refused";

/**
 * @param {Item} item
 * @param {string | null} from
 * @param {string | null} to
 * @returns {Item}
 */
export const retied = (item, from, to) =>
  item.kind === "round" && item.after === from ? { ...item, after: to } : item;

/**
 * Without this item and what cannot go without it. The server is not told.
 * Whoever joined the queue of a party that goes waits at the party before it.
 * @param {Item[]} items
 * @param {Item} gone
 * @returns {Item[]}
 */
export function without(items, gone) {
  const rest = items.filter(({ id }) => id !== gone.id);
  if (gone.kind === "round") return rest.map((item) => retied(item, gone.id, gone.after));
  if (gone.kind !== "start") return rest;
  return rest
    .map((item) =>
      item.kind === "queue" && item.party === gone.party
        ? { ...item, party: gone.follows ?? item.party }
        : item,
    )
    .filter(({ party }) => party !== gone.party)
    .map((item) =>
      item.kind === "start" && item.follows === gone.id ? { ...item, follows: gone.follows } : item,
    );
}

/**
 * Puts rounds that follow one another before whatever waits to follow the same round.
 * @param {Known} known
 * @param {Item[]} items
 * @param {RoundItem[]} rounds
 * @returns {Item[]}
 */
export function withRounds(known, items, rounds) {
  const [{ party, after }] = rounds;
  const isOfParty = (/** @type {Item} */ item) => realId(known, item.party) === realId(known, party);
  const place = items.findIndex((item) => item.kind === "round" && isOfParty(item) && item.after === after);
  if (place < 0) return [...items, ...rounds];
  const follower = retied(items[place], after, rounds[rounds.length - 1].id);
  return [...items.slice(0, place), ...rounds, follower, ...items.slice(place + 1)];
}

/**
 * The rounds of a choice that came too late, to be lined up afresh.
 * @param {Item[]} items
 * @param {SettleItem} settle
 */
export const unsettled = (items, settle) =>
  settle.mine.filter(({ id }) => !items.some((item) => item.kind === "undo" && item.round === id));
