// What the pocket stores: docs/pocket.md describes it. Each party has a key of its own and is read again
// before it is changed, so two tabs never overwrite each other.

import { draw } from "../party/table.js";
import { isStored, keysAfter, load, newId, store } from "../storage.js";

/** @import { Queue } from "../evening/queue.js" */
/**
 * @typedef {Record<string, any>} FileParty A party as a league file has it, with keys that are not known here.
 * @typedef {object} Kept
 * @property {FileParty} party
 * @property {string[]} roundIds One for each of the party's rounds.
 * @property {number} [changed] When it was last changed on this phone.
 * @property {boolean} [deleted]
 * @property {Queue} [queue]
 * @property {string} [origin] What it looked like on arrival, if its file gave it no id. Empty, it is like no other.
 */

const POCKET = "kozel:pocket:";
const PARTY = `${POCKET}party:`;
const VERSION = 1;

/** @type {Set<string>} Parties that the browser would not store. They last as long as the page. */
const unstored = new Set();
/** @type {Kept[] | null} */
let cached = null;

export const newRoundId = () => newId().slice(0, 8);
export const heldIds = () => [...new Set([...keysAfter(PARTY), ...unstored])];
export const isAllStored = () => unstored.size === 0;

/**
 * What a later version has stored is never read, and so never changed.
 * @param {string} id
 * @returns {Kept | null}
 */
export function freshKept(id) {
  const kept = load(PARTY + id);
  return kept?.version === VERSION && kept.party?.id === id && Array.isArray(kept.roundIds) ? kept : null;
}

/** @param {Kept[]} list */
const newestFirst = (list) =>
  list.sort((one, other) => Date.parse(other.party.started) - Date.parse(one.party.started));

/** The newest come first. */
export function allKept() {
  cached = cached ?? newestFirst(heldIds().flatMap((id) => freshKept(id) ?? []));
  return cached;
}

/**
 * @param {string} id
 * @param {Kept | null} kept
 */
function write(id, kept) {
  store(PARTY + id, kept && { ...kept, version: VERSION });
  if (isStored(PARTY + id)) unstored.delete(id);
  else unstored.add(id);
}

/** @param {Kept[]} list */
export function put(...list) {
  const ids = new Set(list.map(({ party }) => party.id));
  cached = newestFirst([...list, ...allKept().filter(({ party }) => !ids.has(party.id))]);
  for (const kept of list) write(kept.party.id, kept);
  storeTheUnstored();
  draw();
}

/**
 * Adds all of them or, if they do not fit, none.
 * @param {Kept[]} list
 */
export function addAll(list) {
  const hasStorage = !storesNothing();
  const fits = list.every((kept) => {
    write(kept.party.id, kept);
    return !(hasStorage && unstored.has(kept.party.id));
  });
  if (!fits) erase(list);
  forgetCached();
  return fits;
}

/** @param {Kept[]} list */
export function erase(list) {
  for (const { party } of list) write(party.id, null);
  storeTheUnstored();
  readAgain();
}

/** There may be room by now. */
function storeTheUnstored() {
  for (const id of [...unstored]) write(id, freshKept(id));
}

/** A full storage still holds something. One that is forbidden holds nothing, and takes nothing. */
export function storesNothing() {
  if (keysAfter("").length) return false;
  const probe = `${POCKET}probe`;
  store(probe, { version: VERSION });
  const isRefused = !isStored(probe);
  store(probe, null);
  return isRefused;
}

/**
 * @typedef {"league" | "reminders"} Note `league` has a league file's keys, other than its parties, in `top`.
 * @param {Note} name
 * @returns {Record<string, any>}
 */
export const noteOf = (name) => load(POCKET + name) ?? {};

/**
 * @param {Note} name
 * @param {Record<string, unknown>} values
 */
export const note = (name, values) => store(POCKET + name, { version: VERSION, ...noteOf(name), ...values });

export function forgetCached() {
  cached = null;
}

function readAgain() {
  forgetCached();
  draw();
}

addEventListener("storage", ({ key }) => (key ?? POCKET).startsWith(POCKET) && readAgain());
// A tab that was asleep may have missed that event.
document.addEventListener("visibilitychange", () => document.hidden || readAgain());
addEventListener("pageshow", ({ persisted }) => persisted && readAgain());
addEventListener("beforeunload", (event) => {
  if (isAllStored()) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only after this.
});
