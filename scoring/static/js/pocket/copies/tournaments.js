// The pocket runs no tournaments, and only passes a file's on. They must keep up with its parties and
// names, since a server refuses a fixture whose party is missing.

export const NAMES_IN_TOURNAMENTS = ["entrants", "for", "player"];

/**
 * @param {Record<string, unknown>} top The keys that are passed on.
 * @param {string[]} keys
 * @param {(text: string) => string | undefined} becomes For each text under those keys. Undefined drops it.
 * @returns {Record<string, any>}
 */
export function withTournaments(top, keys, becomes) {
  /** @type {(value: any) => unknown} */
  const changed = (value) =>
    Array.isArray(value) ? value.map(changed).filter(Boolean) : becomes(String(value));
  const revive = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    value && keys.includes(key) ? changed(value) : value;
  return top.tournaments ? { ...top, tournaments: JSON.parse(JSON.stringify(top.tournaments), revive) } : top;
}
