// What this phone keeps, as JSON in localStorage.

/** Where the browser stores nothing, values at least last as long as the page. */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
export function load(key) {
  try {
    return JSON.parse(unstored.has(key) ? unstored.get(key) : localStorage.getItem(key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {{version: number, [name: string]: unknown} | null} value Null forgets it.
 */
export function store(key, value) {
  const json = value && JSON.stringify(value);
  try {
    if (json) localStorage.setItem(key, json);
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
  }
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

export const UNSENT = "kozel:unsent:";
export const UNSENT_VERSION_1 = "kozel:outbox:";
export const KNOWN = "kozel:known:";
export const SHEET = "kozel:sheet:";
export const SEASON = "kozel:season:";
export const DRAFT = "kozel:draft:";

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
};

/**
 * @param {string} league Its path.
 * @returns {import("./outbox/types.js").Item[]}
 */
export const unsentIn = (league) =>
  objectsIn(load(UNSENT + league)?.items).filter(
    (item) => item.id && item.party && (PARTS[item.kind] ?? []).every((part) => isObject(item[part])),
  );

/** The paths of the leagues for which something is waiting. */
export function waitingLeagues() {
  const older = keysAfter(UNSENT_VERSION_1).map((party) => party.replace(/p\/[^/]*\/$/, ""));
  return [...new Set([...keysAfter(UNSENT).filter((league) => unsentIn(league).length), ...older])];
}
