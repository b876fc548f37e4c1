// Stores an outbox so that a change writes little, however many items wait. `readUnsent` reads it.
// The middle of a long list lies in batches, which the list names and which never change. A new batch is stored
// before the list and an old one is dropped after it, so the one write of the list makes the whole change.

import {
  isStored,
  keysAfter,
  newId,
  readUnsent,
  store,
  textAt,
  UNSENT,
  UNSENT_BATCH,
  UNSENT_VERSION_2,
} from "../storage.js";

/** @import { Item } from "./types.js" */
/** @typedef {Item | {batch: string}} Entry */

const VERSION = 3;
const BATCH_SIZE = 16;
// Tabs see each other's writes a little late, so another may yet store a list that names a batch.
const DROP_AFTER_MS = 5000;

/**
 * @param {string} league Its path.
 * @param {Item[]} items
 */
export function storeList(league, items) {
  const before = readUnsent(league);
  const wasStored = isStored(UNSENT + league);
  const entries = entriesOf(league, items, before.batches);
  store(UNSENT + league, items.length ? { version: VERSION, items: entries } : null);
  if (!isStored(UNSENT + league)) return;
  if (before.older || !wasStored) store(UNSENT_VERSION_2 + league, null);
  const { batches } = readUnsent(league);
  const hasLeftBatch = [...before.batches.keys()].some((name) => !batches.has(name));
  if (hasLeftBatch || !wasStored || !items.length) dropUnusedBatches(league);
}

/**
 * @param {string} league
 * @param {Item[]} items
 * @param {Map<string, Item[]>} batches Those that are stored already.
 */
function entriesOf(league, items, batches) {
  const byFirstItem = new Map([...batches].map(([name, batch]) => [batch[0], { name, batch }]));
  /** @type {Entry[]} */
  const entries = [];
  let [place, loose, hasRoom] = [0, 0, true];
  while (place < items.length) {
    const { name = "", batch } = byFirstItem.get(items[place]) ?? {};
    const isUnchanged = batch?.every((item, index) => item === items[place + index]);
    // While this tab's list found no room, another tab may have dropped the batch.
    if (batch && isUnchanged && (isStored(UNSENT + league) || textAt(UNSENT_BATCH + league + name))) {
      entries.push({ batch: name });
      place += batch.length;
      loose = 0;
      continue;
    }
    entries.push(items[place]);
    place += 1;
    // The first items are about to be sent, and would be taken out of their batch at once.
    if (place > BATCH_SIZE) loose += 1;
    if (loose === BATCH_SIZE && hasRoom) {
      const stored = storeBatch(league, items.slice(place - loose, place));
      if (stored) entries.splice(-loose, loose, { batch: stored });
      hasRoom = Boolean(stored);
      loose = 0;
    }
  }
  return entries;
}

/**
 * Gives its name, or null if there is no room.
 * @param {string} league
 * @param {Item[]} items
 */
function storeBatch(league, items) {
  const name = newId().slice(-12);
  const key = UNSENT_BATCH + league + name;
  store(key, { version: VERSION, items });
  if (isStored(key)) return name;
  store(key, null);
  return null;
}

/**
 * Also those of a page that died between two writes.
 * @param {string} league
 */
export function dropUnusedBatches(league) {
  const isUnused = (/** @type {string} */ name) =>
    isStored(UNSENT + league) && !readUnsent(league).batches.has(name);
  const names = keysAfter(UNSENT_BATCH + league).filter(isUnused);
  function drop() {
    for (const name of names.filter(isUnused)) store(UNSENT_BATCH + league + name, null);
  }
  if (!readUnsent(league).items.length) drop();
  else if (names.length) setTimeout(drop, DROP_AFTER_MS);
}
