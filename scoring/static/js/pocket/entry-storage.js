// What the pocket stores: docs/pocket.md describes it. Each entry has a key of its own and is read again
// before it is changed, so two tabs never overwrite each other.

import { isStored, keysAfter, load, newId, store } from "../storage.js";
import { keyOf } from "./merging/merge.js";
import { numberedApart, seatedIn, withNames } from "./merging/names.js";
import { packed, unpacked } from "./packing.js";

/** @import { Entry } from "./merging/versions.js" */

export const POCKET = "kozel:pocket:";
const LAST_WRITE = `${POCKET}last-write`;
const VERSION = 1;
const PACKED_VERSION = 2;
const ROOM_FOR_A_THOUSAND_PARTIES = 500000;

/** @type {Set<string>} Entries that the browser would not store. They last as long as the page. */
const unstored = new Set();
let lastWrite = load(LAST_WRITE)?.id;

export const isAllStored = () => unstored.size === 0;

/** @param {string} kind Readable or not. */
export function heldIds(kind) {
  const waiting = [...unstored]
    .filter((key) => key.startsWith(kind))
    .map((key) => key.slice(kind.length + 1));
  return [...new Set([...keysAfter(`${POCKET}${kind}:`), ...waiting])];
}

/**
 * What a later version has stored is never read, and so never changed.
 * @param {string} kind
 * @param {string} id
 * @returns {Entry | null}
 */
export function entryOf(kind, id) {
  const { version, text, party, ...rest } = load(`${POCKET}${kind}:${id}`) ?? {};
  const entry = version === PACKED_VERSION && unpacked(text);
  if (entry)
    return {
      ...entry,
      kind,
      id,
      value: kind === "party" && entry.value ? { id, ...entry.value } : entry.value,
    };
  if (version !== VERSION || party?.id !== id || !Array.isArray(rest.roundIds)) return null;
  // 0.2.0 could store one name in two seats.
  return { kind, id, value: withNames(party, numberedApart(seatedIn(party))), ...rest };
}

/** @param {string} kind */
export const entriesOf = (kind) => heldIds(kind).flatMap((id) => entryOf(kind, id) ?? []);

/**
 * @param {string} key
 * @param {any} stored
 */
function storeEntry(key, stored) {
  store(POCKET + key, stored);
  if (isStored(POCKET + key)) unstored.delete(key);
  else unstored.add(key);
}

/** @param {Entry} entry Its id is stored only in its key. */
export function write({ kind, id, value, ...rest }) {
  const text = packed({ value: value && { ...value, id: undefined }, ...rest });
  storeEntry(`${kind}:${id}`, { version: PACKED_VERSION, text });
}

/**
 * Writes all of them or, if they do not fit, none.
 * @param {Entry[]} entries
 */
export function writeIfRoom(entries) {
  const before = entries.map((entry) => load(POCKET + keyOf(entry)));
  entries.forEach(write);
  if (storesNothing || !entries.some((entry) => unstored.has(keyOf(entry)))) return true;
  for (const [index, entry] of entries.entries()) storeEntry(keyOf(entry), before[index]);
  return false;
}

/** @param {Entry} entry It leaves no mark, so a copy can bring it back. */
export const forget = (entry) => storeEntry(keyOf(entry), null);

/** Ends a run of writes: there may be room by now for earlier ones, and other tabs should know. */
export function finishWriting() {
  for (const key of [...unstored]) storeEntry(key, load(POCKET + key));
  lastWrite = newId();
  store(LAST_WRITE, { version: VERSION, id: lastWrite });
}

/** Since this was last asked. */
export function hasAnotherTabWritten() {
  const seen = lastWrite;
  lastWrite = load(LAST_WRITE)?.id;
  return lastWrite !== seen;
}

/** Browsers do not tell how much room is left, so it is tried. */
export function hasRoom(length = ROOM_FOR_A_THOUSAND_PARTIES) {
  const probe = "kozel:probe";
  store(probe, { version: VERSION, filler: "я".repeat(length) });
  const fits = isStored(probe);
  store(probe, null);
  return fits;
}

/** A full storage still holds something. One that is forbidden holds nothing, and takes nothing. */
export const storesNothing = !hasRoom(0) && !keysAfter("").length;

/**
 * @typedef {"league" | "rules" | "reminders"} Note `league` has in `top` those keys of a league file that are
 *   no entries.
 * @param {Note} name
 * @returns {Record<string, any>}
 */
export const noteOf = (name) => load(POCKET + name) ?? {};

/**
 * @param {Note} name
 * @param {Record<string, unknown>} values
 */
export const note = (name, values) => store(POCKET + name, { version: VERSION, ...noteOf(name), ...values });

addEventListener("beforeunload", (event) => {
  if (isAllStored()) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only after this.
});
