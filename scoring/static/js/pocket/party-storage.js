// The stored parties under today's names, held in order, so that saving a round need not look at the others.

import { draw } from "../party/table.js";
import { load, newId } from "../storage.js";
import { seasonEntry } from "./copies/entries.js";
import * as storage from "./entry-storage.js";
import { namesFrom } from "./merging/names.js";
import { edited } from "./merging/versions.js";

/** @import { Queue } from "../evening/queue.js" */
/** @import { Entry } from "./merging/versions.js" */
/**
 * @typedef {Record<string, any>} FileParty A party as a league file has it, with keys that are not known here.
 * @typedef {object} Kept
 * @property {FileParty} party
 * @property {string[]} roundIds One for each of the party's rounds.
 * @property {number} [changed] When it was last changed on this phone. Only the reminders go by it.
 * @property {boolean} [deleted]
 * @property {Queue} [queue]
 * @property {string} [origin] What it looked like when 0.2.0 took it from a file that gave it no id.
 */
/**
 * @typedef {object} Held
 * @property {Map<string, Kept>} byId
 * @property {Kept[]} all The newest come first.
 * @property {Kept[]} live Those of them that are not deleted.
 * @property {Map<string, string[]>} followers By a party's id, the live ones that follow it.
 * @property {{since: number, ids: Set<string>, first: number, last: number}} [changes]
 * @property {Entry[]} [seasons]
 * @property {boolean} [isNearlyFull]
 */

/** @type {Held | null} */
let cached = null;
export let names = namesFrom(storage.entriesOf("player"));

export const newRoundId = () => newId().slice(0, 8);

/** @type {(queue: Queue | undefined, becomes: (name: string) => string) => Queue | undefined} */
const respelt = (queue, becomes) =>
  queue && {
    ...queue,
    waiting: [...new Set(queue.waiting.map(becomes))],
    leaving: queue.leaving.map(becomes),
  };

/** @param {Entry} entry A party that came in a copy needs no room for its rounds' ids. */
export const keptOf = ({ value, now = "", roundIds, changed, deleted, queue, origin }) => ({
  party: names.shown(value),
  roundIds: roundIds ?? Array.from(value.rounds ?? [], (_round, index) => `${now.slice(0, 6)}-${index}`),
  changed,
  deleted,
  queue: respelt(queue, names.nameOf),
  origin,
});

/**
 * @param {string} id
 * @returns {Kept | null}
 */
export function freshKept(id) {
  forgetCached();
  const entry = storage.entryOf("party", id);
  return entry?.value ? keptOf(entry) : null;
}

/** @param {Kept} kept */
const startOf = ({ party }) => Date.parse(party.started) || 0;

/** @type {(one: Kept, other: Kept) => number} */
const newestFirst = (one, other) => startOf(other) - startOf(one) || (one.party.id < other.party.id ? 1 : -1);

/**
 * How many at the head of a sorted list pass the test, found by halving.
 * @param {Kept[]} list
 * @param {(kept: Kept) => boolean} isBefore
 */
function countBefore(list, isBefore) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(list[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

function held() {
  if (cached) return cached;
  const all = storage.entriesOf("party").flatMap((entry) => (entry.value ? keptOf(entry) : []));
  const live = all.sort(newestFirst).filter(({ deleted }) => !deleted);
  cached = { byId: new Map(all.map((kept) => [kept.party.id, kept])), all, live, followers: new Map() };
  for (const kept of live) noteFollower(cached, kept);
  return cached;
}

/** @type {(held: Held, kept: Kept) => void} */
function noteFollower({ followers }, { party: { id, follows } }) {
  if (follows) followers.set(follows, [...new Set([...(followers.get(follows) ?? []), id])]);
}

/** @type {(held: Held, kept: Kept) => void} */
function noteChange({ changes }, { party, changed = 0 }) {
  if (!changes || changed <= changes.since) return;
  changes.ids.add(party.id);
  changes.first = Math.min(changes.first, changed);
  changes.last = Math.max(changes.last, changed);
}

/** @type {(id: string, kept: Kept | null) => void} */
function hold(id, kept) {
  const { byId, all, live, changes } = held();
  const old = byId.get(id);
  for (const list of [all, live]) {
    /** @type {(one: Kept) => number} */
    const placeOf = (one) => countBefore(list, (each) => each !== one && newestFirst(each, one) < 0);
    if (old && list[placeOf(old)] === old) list.splice(placeOf(old), 1);
    if (kept && (list === all || !kept.deleted)) list.splice(placeOf(kept), 0, kept);
  }
  if (kept) {
    byId.set(id, kept);
    noteFollower(held(), kept);
    noteChange(held(), kept);
  } else {
    byId.delete(id);
    changes?.ids.delete(id);
  }
}

/** Under the ids of their players. */
export const storedParties = () => storage.entriesOf("party").flatMap((entry) => entry.value ?? []);

/** The newest come first. */
export const allKept = () => held().all;
export const liveKept = () => held().live;

/** @param {string | null} id */
export const heldKept = (id) => held().byId.get(id ?? "");

/** @type {(from: number, to: number) => Kept[]} */
export function liveBetween(from, to) {
  const [first, last] = [to, from].map((moment) => countBefore(liveKept(), (kept) => startOf(kept) > moment));
  return liveKept().slice(first, last);
}

/** @param {string} id */
export function nextOf(id) {
  const followers = (held().followers.get(id) ?? []).flatMap((each) => heldKept(each) ?? []);
  return (
    followers.sort(newestFirst).find((kept) => !kept.deleted && kept.party.follows === id)?.party.id ?? null
  );
}

/** @param {number} since The parties changed on this phone after it, and the first and last of those times. */
export function changesSince(since) {
  const now = held();
  if (now.changes?.since === since) return now.changes;
  now.changes = { since, ids: new Set(), first: Number.POSITIVE_INFINITY, last: 0 };
  for (const kept of now.all) noteChange(now, kept);
  return now.changes;
}

/** The latest comes first. */
export function liveSeasons() {
  const now = held();
  now.seasons ??= storage.entriesOf("season").filter(({ deleted }) => !deleted);
  const orderOf = (/** @type {Entry} */ { id, value }) => value.from + id;
  return now.seasons.sort((one, other) => (orderOf(one) < orderOf(other) ? 1 : -1));
}

export function isNearlyFull() {
  held().isNearlyFull ??= !storage.storesNothing && !storage.hasRoom();
  return held().isNearlyFull;
}

/** @param {Kept[]} list Each becomes a new version of its party, unless only its queue has changed. */
export function put(...list) {
  forgetCached();
  for (const { party, roundIds, changed, deleted, queue, origin } of list) {
    const stored = storage.entryOf("party", party.id);
    const value = names.stored(party, stored?.value);
    const local = { roundIds, changed, deleted, queue: respelt(queue, names.idOf), origin };
    const entry = edited(stored, { kind: "party", id: party.id, value, ...local });
    storage.write(entry);
    hold(party.id, keptOf(entry));
  }
  storage.finishWriting();
  draw();
}

/** @param {Kept[]} list Each leaves only a mark, which tells other pockets. */
export function erase(list) {
  forgetCached();
  for (const { party } of list) {
    storage.write(edited(storage.entryOf("party", party.id), { kind: "party", id: party.id, deleted: true }));
    hold(party.id, null);
  }
  held().isNearlyFull = undefined;
  storage.finishWriting();
  draw();
}

/** @param {Entry[]} entries Of players or seasons. */
export function putEntries(...entries) {
  for (const entry of entries) storage.write(edited(storage.entryOf(entry.kind, entry.id), entry));
  showWritten();
}

/** After writes that did not go through `put` or `erase`. */
export function showWritten() {
  storage.finishWriting();
  readAgain();
}

/** If another tab has written since it was read. */
export function forgetCached() {
  if (storage.hasAnotherTabWritten()) dropCached();
}

function dropCached() {
  cached = null;
  names = namesFrom(storage.entriesOf("player"));
}

function readAgain() {
  dropCached();
  if (!document.hidden) draw();
}

/** 0.2.0 only passed a file's seasons on, and stored its parties unpacked. */
function bringUpToDate() {
  const { seasons, ...top } = storage.noteOf("league").top ?? {};
  const unpacked = (/** @type {string} */ id) => load(`${storage.POCKET}party:${id}`)?.version === 1;
  const cramped = storage.hasRoom() ? [] : storage.heldIds("party").filter(unpacked);
  for (const entry of cramped.flatMap((id) => storage.entryOf("party", id) ?? []))
    storage.writeIfRoom([entry]);
  if (seasons && storage.writeIfRoom(seasons.map(seasonEntry))) storage.note("league", { top });
}

bringUpToDate();
addEventListener("storage", ({ key }) => (key ?? storage.POCKET).startsWith(storage.POCKET) && readAgain());
// A tab that was asleep may have missed that event.
document.addEventListener("visibilitychange", () => document.hidden || readAgain());
addEventListener("pageshow", ({ persisted }) => persisted && readAgain());
