// Which of two versions of a party, a season or a player's name came from the other. No clock is asked.

import { handsToJson } from "../../rules/hands.js";
import { sideSize } from "../../rules/rounds.js";
import { dealtFor, PRESETS } from "../../rules/settings.js";
import { newId } from "../../storage.js";
import { readParty } from "../copies/league-reader.js";
import { BadFile } from "../copies/values.js";

/** @import { Queue } from "../../evening/queue.js" */
/**
 * @typedef {object} Entry One thing that pockets merge.
 * @property {"party" | "season" | "player"} kind
 * @property {string} id
 * @property {any} [value] As a league file has it. The mark of something erased has none.
 * @property {boolean} [deleted]
 * @property {string} [now] This version's id. It has several, between spaces, once equal versions have met.
 * @property {string} [earlier] The ids of all the versions that led to it.
 * @property {string} [aliases] The ids that other pockets have for the same party.
 * @property {string[]} [roundIds] This key and the rest are as in `Kept`, and go into no copy.
 * @property {number} [changed]
 * @property {Queue} [queue]
 * @property {string} [origin]
 */

/**
 * Eight hex digits. Stored ids come from it, so it must never change.
 * @param {string} text
 */
export function hashOf(text, seed = 1) {
  let hash = seed;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** @param {(string | undefined)[]} lists Of ids between spaces. */
export const idsIn = (...lists) => [...new Set(lists.join(" ").split(" "))].filter(Boolean).sort();

/**
 * What was entered, however a pocket or a server has spelt it. A deleted thing has no content.
 * @param {Entry} entry
 */
export function contentOf({ kind, value, deleted }) {
  if (deleted) return "";
  if (kind !== "party") return JSON.stringify([value.name, value.from, value.to, value.into]);
  try {
    const { began, isTimed, names, table, rules, rounds, ...facts } = readParty(value);
    const usual = /** @type {Record<string, unknown>} */ (PRESETS.classic);
    const { result, goat } = facts;
    // With no rounds the seats mean nothing, and two people copy one result from paper in either order.
    const isTyped = names[0].length && !rounds.length && !facts.start && (result || goat !== null);
    const endings = names.map((side, place) => [[...side].sort(), result?.[place] ?? place === goat]).sort();
    return JSON.stringify([
      isTimed ? began.getTime() : value.started,
      isTyped ? endings : [names[0].length ? names : value.sides, result, goat],
      Object.entries(dealtFor(rules, table.sides * sideSize(table))).filter(
        ([key, each]) => each !== usual[key],
      ),
      rounds.map(({ out, seat, hands, last }) => [out, seat, handsToJson(hands), ...(last ? [last] : [])]),
      [facts.start, facts.abandoned, facts.finished, facts.note],
    ]);
  } catch (error) {
    if (error instanceof BadFile) return JSON.stringify(value);
    throw error;
  }
}

/**
 * What a league or 0.2.0 wrote has no versions. Its content names the first, so every pocket agrees on it.
 * @param {Entry} entry
 * @returns {Entry}
 */
export function withVersions(entry) {
  if (entry.now) return entry;
  const first = hashOf(contentOf({ ...entry, deleted: false }));
  return entry.deleted ? { ...entry, now: hashOf(first), earlier: first } : { ...entry, now: first };
}

/**
 * A new version that includes all of these.
 * @param {Entry} entry
 * @param {Entry[]} before
 * @returns {Entry}
 */
export const following = (entry, ...before) => ({
  ...entry,
  now: newId().slice(0, 6),
  earlier: idsIn(...before.flatMap(({ now, earlier }) => [now, earlier])).join(" ") || undefined,
  aliases: aliasesOf(entry, ...before),
});

/** @param {Entry[]} entries */
const aliasesOf = (...entries) => idsIn(...entries.map(({ aliases }) => aliases)).join(" ") || undefined;

/**
 * What to store for a change made on this phone. One that leaves the content alone is no new version.
 * @param {Entry | null | undefined} stored
 * @param {Entry} entry
 */
export function edited(stored, entry) {
  if (!stored) return following(entry);
  const before = withVersions(stored);
  if (contentOf(before) !== contentOf(entry)) return following(entry, before);
  return { ...entry, now: before.now, earlier: before.earlier, aliases: before.aliases };
}

/** @type {(later: Entry, other: Entry) => boolean} */
export const includes = (later, other) => idsIn(other.now).some((id) => idsIn(later.earlier).includes(id));

/**
 * The winner, knowing all that the other knows.
 * @param {Entry} winner
 * @param {Entry} other
 * @param {boolean} isEqual Then whatever follows from either of the two includes both.
 * @returns {Entry}
 */
export function joined(winner, other, isEqual) {
  const earlier = idsIn(winner.earlier, other.earlier, isEqual ? "" : other.now);
  const now = idsIn(winner.now, other.now).filter((id) => !earlier.includes(id));
  if (!now.length) return following(winner, winner, other);
  const aliases = aliasesOf(winner, other);
  return { ...winner, now: now.join(" "), earlier: earlier.join(" ") || undefined, aliases };
}
