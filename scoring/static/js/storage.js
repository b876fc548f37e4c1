// What this phone keeps, as JSON in localStorage.

/** @import { Item } from "./outbox/types.js" */

export const UNSENT = "kozel:waiting:";
export const UNSENT_BATCH = "kozel:batch:";
export const UNSENT_VERSION_2 = "kozel:unsent:";
export const UNSENT_VERSION_1 = "kozel:outbox:";
export const KNOWN = "kozel:known:";
export const SHEET = "kozel:sheet:";
export const SEASON = "kozel:season:";
export const DRAFT = "kozel:draft:";

/** Where the browser stores nothing, values at least last as long as the page. */
const unstored = new Map();
/** @type {Map<string, {json: string | null, value: any}>} What `loadShared` last gave. */
const shared = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function textAt(key) {
  try {
    return unstored.has(key) ? unstored.get(key) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any}
 */
export function load(key) {
  try {
    return JSON.parse(textAt(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The very same value until any tab stores another, so nobody may change it.
 * @param {string} key
 * @returns {any}
 */
export function loadShared(key) {
  const json = textAt(key);
  if (shared.get(key)?.json !== json) shared.set(key, { json, value: load(key) });
  return shared.get(key)?.value;
}

/**
 * @param {string} key
 * @param {{version: number, [name: string]: unknown} | null} value Null forgets it.
 */
export function store(key, value) {
  const json = value && JSON.stringify(value);
  if (shared.has(key)) shared.set(key, { json, value });
  const mayMakeRoom = json && !key.startsWith(SHEET) && !key.startsWith(SEASON);
  let isWritten = write(key, json);
  while (!isWritten && mayMakeRoom && (dropSheets() || halveSeasons())) isWritten = write(key, json);
  if (!isWritten) unstored.set(key, json);
}

/**
 * Whether the browser took it.
 * @param {string} key
 * @param {string | null} json
 */
function write(key, json) {
  try {
    if (json) localStorage.setItem(key, json);
    else localStorage.removeItem(key);
    unstored.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** The server can give sheets and seasons again, so they give way. This says whether any did. */
const dropSheets = () => keysAfter(SHEET).filter((rest) => write(SHEET + rest, null)).length > 0;

/** Each keeps its newer lines. This says whether any became shorter. */
const halveSeasons = () => keysAfter(SEASON).filter((league) => halveSeason(SEASON + league)).length > 0;

/** @param {string} key */
function halveSeason(key) {
  // The room is taken by the stored value, not by a longer one that did not fit.
  const unfitted = unstored.get(key);
  unstored.delete(key);
  const season = load(key);
  if (unfitted) unstored.set(key, unfitted);
  if (!(Array.isArray(season?.lines) && season.lines.length)) return false;
  const lines = season.lines.slice(0, Math.floor(season.lines.length / 2));
  return write(key, JSON.stringify({ ...season, lines, isCut: true }));
}

/** @param {string} key */
export const isStored = (key) => !unstored.get(key);

/**
 * What follows the prefix, in each key that has it.
 * @param {string} prefix
 */
export function keysAfter(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** @param {(storage: Storage) => void} act With what lasts as long as the tab. */
export function withTabStorage(act) {
  try {
    act(sessionStorage);
  } catch {
    // Where the browser stores nothing, what was typed is not kept.
  }
}

// Plain HTTP has no crypto.randomUUID.
export function newId() {
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}

/**
 * What is stored may have any shape, and one bad entry must not cost the others.
 * @param {unknown} list
 * @returns {any[]}
 */
export const objectsIn = (list) => (Array.isArray(list) ? list.filter(isObject) : []);

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null;

/** @type {Record<string, string[]>} What an item of each kind cannot be shown without. */
const PARTS = {
  round: ["fields"],
  settle: ["saw", "mine", "order", "twins"],
  start: ["rules", "seats"],
  queue: ["change"],
  correct: ["before", "after"],
};

/** @param {any} item */
const isItem = (item) =>
  item.id && item.party && (PARTS[item.kind] ?? []).every((part) => isObject(item[part]));

/**
 * @typedef {object} Unsent A league's outbox, as it was last read.
 * @property {Item[]} items
 * @property {Map<string, Item[]>} batches Those that it names. A batch never changes, so it is read once.
 * @property {unknown} list What it was read from, as is `older`.
 * @property {unknown} older
 */

/** @type {Map<string, Unsent>} */
const lastRead = new Map();

/**
 * outbox/stored-list.js writes what this reads.
 * @param {string} league Its path.
 * @returns {Unsent}
 */
export function readUnsent(league) {
  const list = loadShared(UNSENT + league);
  // A list that found no room has taken in the older one, which stays stored meanwhile.
  const older = isStored(UNSENT + league) ? loadShared(UNSENT_VERSION_2 + league) : null;
  const last = lastRead.get(league);
  if (last && last.list === list && last.older === older) return last;

  /** @type {Unsent} */
  const unsent = { items: [], batches: new Map(), list, older };
  for (const entry of objectsIn(list?.items)) {
    if (isItem(entry)) {
      unsent.items.push(entry);
    } else if (entry.batch) {
      const batch = last?.batches.get(entry.batch) ?? itemsIn(load(UNSENT_BATCH + league + entry.batch));
      if (batch.length) unsent.batches.set(entry.batch, batch);
      unsent.items.push(...batch);
    }
  }
  if (older) {
    const ids = new Set(unsent.items.map(({ id }) => id));
    unsent.items = unsent.items.concat(itemsIn(older).filter(({ id }) => !ids.has(id)));
  }
  lastRead.set(league, unsent);
  return unsent;
}

/** @type {(stored: any) => Item[]} */
const itemsIn = (stored) => objectsIn(stored?.items).filter(isItem);

/**
 * The very same array until the outbox changes, so nobody may change it or its items.
 * @param {string} league Its path.
 */
export const unsentIn = (league) => readUnsent(league).items;

/** The paths of the leagues for which something is waiting. */
export function waitingLeagues() {
  const listed = [UNSENT, UNSENT_VERSION_2].flatMap(keysAfter).filter((league) => unsentIn(league).length);
  const oldest = keysAfter(UNSENT_VERSION_1).map((party) => party.replace(/p\/[^/]*\/$/, ""));
  return [...new Set([...listed, ...oldest])];
}
