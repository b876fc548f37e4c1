// One party of an evening, and which parties make one evening. It is pure.
// The twin of played.py and grouping.py in scoring/evening/.

/** @import { View } from "../outbox/view.js" */

/**
 * @typedef {object} Link As much of a party as decides which evening it belongs to.
 * @property {string} id
 * @property {string | null} follows The nearest party before it at its table that is not deleted.
 * @property {number} began In milliseconds.
 * @property {string} day Such as 2026-05-09.
 */

/**
 * @typedef {object} Outcome
 * @property {string[][]} sides
 * @property {number[]} records Empty where only the goat is known.
 * @property {"playing" | "finished" | "abandoned"} state
 * @property {number[]} goats
 * @property {number[]} winners
 * @property {number[]} dry
 * @property {number[]} comebacks For each side, how far it trailed before it won.
 */

/** @typedef {Link & Outcome} Played */

/** So long between two starts, and the second begins another evening. */
export const GAP_MS = 6 * 3600 * 1000;

/**
 * @param {View} view
 * @param {number} began
 * @param {string | null} follows
 * @returns {Played}
 */
export function playedOf({ id, facts, isOnServer, names, tally }, began, follows) {
  const scores = [tally.start, ...tally.steps.map(({ after }) => after)];
  /** @param {number} side */
  const worstDeficit = (side) =>
    Math.max(...scores.map(({ written }) => written[side] - Math.min(...written)));
  const unfinished = facts.abandoned ? "abandoned" : "playing";
  return {
    id,
    follows,
    began,
    // The server's day is the league's, whatever this phone's time zone is.
    day: isOnServer ? facts.day.split(".").reverse().join("-") : localDay(began),
    sides: names,
    records: tally.records ?? [],
    state: tally.over ? "finished" : unfinished,
    goats: tally.goats,
    winners: tally.winners,
    dry: tally.dry,
    comebacks: names.map((_names, side) => (tally.winners.includes(side) ? worstDeficit(side) : 0)),
  };
}

/** @param {number} moment */
export const localDay = (moment) =>
  new Date(moment - new Date(moment).getTimezoneOffset() * 60000).toISOString().slice(0, 10);

/**
 * Steps back over the deleted parties, each of which is given with the one that it follows.
 * @param {string | null} follows
 * @param {Map<string, string | null>} deleted
 */
export function livePredecessor(follows, deleted) {
  const passed = new Set();
  let id = follows;
  while (id && deleted.has(id) && !passed.has(id)) {
    passed.add(id);
    id = deleted.get(id) ?? null;
  }
  return passed.has(id) ? null : id;
}

/**
 * Each run of parties is an evening, and those in no run make one for each day. The oldest come first.
 * @template {Link} Party
 * @param {Party[]} parties None is deleted.
 */
export function eveningsOf(parties) {
  const runs = runsOf(parties);
  const lone = runs.filter((run) => run.length === 1).flat();
  const evenings = [...runs.filter((run) => run.length > 1), ...grouped(lone, ({ day }) => day).values()];
  // The sort is stable, so of two parties with the same start the sequel stays second.
  for (const evening of evenings) evening.sort((one, other) => one.began - other.began);
  return evenings.sort(([one], [other]) => one.began - other.began);
}

/**
 * In the order played. Empty if the party is not among them.
 * @template {Link} Party
 * @param {string} id
 * @param {Party[]} parties
 */
export const eveningOf = (id, parties) =>
  eveningsOf(parties).find((evening) => evening.some((party) => party.id === id)) ?? [];

/**
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: Item) => Key} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}

/**
 * @template {Link} Party
 * @param {Party[]} parties
 */
function runsOf(parties) {
  const byId = new Map(parties.map((party) => [party.id, party]));
  const sequels = grouped(parties, ({ follows, began }) => {
    const previous = byId.get(follows ?? "");
    // A changed date may put a sequel before its predecessor.
    return previous && Math.abs(began - previous.began) < GAP_MS ? previous.id : null;
  });

  const runs = [];
  // Parties that follow one another in a loop have no first, so the rest are tried too.
  for (const first of [...(sequels.get(null) ?? []), ...parties]) {
    if (!byId.delete(first.id)) continue;
    const run = [first];
    for (const party of run) run.push(...(sequels.get(party.id) ?? []).filter(({ id }) => byId.delete(id)));
    runs.push(run);
  }
  return runs;
}
