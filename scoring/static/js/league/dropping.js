// Drops what this phone holds of leagues that it has left or is shut out of, except what is not sent.

import { DRAFT, KNOWN, keysAfter, load, SEASON, SHEET, store, waitingLeagues } from "../storage.js";

/** @typedef {(league: string) => boolean} IsLost It is given a league's path. */

/** @param {string} path */
export const leagueIn = (path) => path.match(/^\/l\/\w+\//)?.[0] ?? "";

/**
 * @param {IsLost} isLost
 * @param {string} [shown] A party that stays, since its page is open and a round may be half typed.
 */
export function dropLeagues(isLost, shown) {
  const isOfLost = (/** @type {string} */ path) => Boolean(leagueIn(path)) && isLost(leagueIn(path));
  for (const prefix of shown ? [SEASON, SHEET] : [SEASON, SHEET, DRAFT]) {
    for (const path of keysAfter(prefix).filter(isOfLost)) store(prefix + path, null);
  }
  for (const league of keysAfter(KNOWN).filter(isOfLost)) {
    // What is not sent may name its party by an alias.
    const { version, aliases, parties = [] } = load(KNOWN + league) ?? {};
    const open = shown && { parties: parties.filter((/** @type {{id: string}} */ { id }) => id === shown) };
    store(KNOWN + league, open || waitingLeagues().includes(league) ? { version, aliases, ...open } : null);
  }
  // Plain HTTP has no caches, and a private window may refuse them.
  dropPages(isOfLost).catch(() => {});
}

/** @param {(path: string) => boolean} isOfLost */
async function dropPages(isOfLost) {
  for (const name of (await caches.keys()).filter((each) => each.startsWith("kozel-"))) {
    const cache = await caches.open(name);
    for (const page of await cache.keys()) {
      const path = new URL(page.url).pathname;
      // The home page that was kept names the league too.
      const text = path === "/" ? await (await cache.match(page, { ignoreVary: true }))?.text() : "";
      const linked = text?.match(/\/l\/\w+\/(?=">)/g) ?? [];
      if ([path, ...linked].some(isOfLost)) await cache.delete(page, { ignoreVary: true });
    }
  }
}
