// What a pocket should hold once it has opened a copy, and what it must ask. It is pure.

import { nameKey } from "../../party/panels/setup-form.js";
import { replay } from "../../rules/replay.js";
import { readParty } from "../copies/league-reader.js";
import { uuidIn } from "../copies/values.js";
import { namesFrom, seatedIn } from "./names.js";
import { contentOf, following, hashOf, idsIn, includes, joined, withVersions } from "./versions.js";

/** @import { FileParty } from "../party-storage.js" */
/** @import { Names } from "./names.js" */
/** @import { Entry } from "./versions.js" */
/**
 * @typedef {object} Step What becomes of one thing in the copy.
 * @property {"added" | "updated" | "deleted" | "same" | "unseen" | "conflict"} outcome Unseen is deleted on both.
 * @property {Entry} theirs Under the id that this pocket has for it.
 * @property {Entry[]} writes
 * @property {boolean} [staysDeleted] The copy still has it, and this pocket has deleted it since.
 */

/** @param {Entry} entry */
export const keyOf = ({ kind, id }) => `${kind}:${id}`;

/** @param {string} text The same text gives the same id on every phone. */
export const uuidFrom = (text) =>
  String(uuidIn([1, 2, 3, 4].map((seed) => hashOf(text, seed << 20)).join("")));

/**
 * @param {Entry[]} held
 * @param {Entry[]} inCopy
 * @param {Set<string>} [apart] The copy's parties that the user has said are none of the pocket's.
 * @returns {{steps: Step[], matches: Map<string, string>, guessed: Entry[]}} `matches` has, by a party's id in the
 *   copy, its id in the pocket. Of those, the `guessed` may as well be other parties.
 */
export function merge(held, inCopy, apart = new Set()) {
  const ours = new Map(held.map((entry) => [keyOf(entry), entry]));
  const isParty = (/** @type {Entry} */ { kind }) => kind === "party";
  const first = inCopy
    .filter((entry) => !isParty(entry))
    .map((theirs) => stepFor(ours.get(keyOf(theirs)), theirs, namesFrom([])));
  // Parties are compared under the names that the merge leaves.
  const names = namesFrom([...held, ...first.flatMap(({ writes }) => writes)]);
  const parties = inCopy.filter(isParty);
  const { matches, guessed } = matchesFor(held.filter(isParty), parties, names, apart);
  const marks = new Set(parties.filter(({ deleted }) => deleted).map(({ id }) => id));
  const steps = parties.map((entry) => {
    const theirs = underOurIds(entry, matches);
    return stepFor(ours.get(keyOf(theirs)), theirs, names);
  });
  // A version of ours that lost a question on the other phone is kept among the deleted here too.
  const lost = steps
    .filter(({ outcome }) => outcome === "updated")
    .map(({ theirs }) => setAside(/** @type {Entry} */ (ours.get(keyOf(theirs)))))
    .filter((entry) => marks.has(entry.id) && !ours.get(keyOf(entry))?.value);
  for (const { id, value } of lost) {
    for (const mark of steps.flatMap(({ writes }) => writes)) if (mark.id === id) mark.value = value;
  }
  return { steps: [...first, ...steps], matches, guessed };
}

/**
 * @param {Entry | undefined} held
 * @param {Entry} theirs
 * @param {Names} names
 * @returns {Step}
 */
function stepFor(held, theirs, names) {
  if (!held) return { outcome: theirs.deleted ? "unseen" : "added", theirs, writes: [theirs] };
  const ours = withVersions(held);
  const [here, there] = [ours, theirs].map((entry) =>
    contentOf(
      entry.kind === "party" && !entry.deleted ? { ...entry, value: names.shown(entry.value) } : entry,
    ),
  );
  const [isLater, isEarlier] = [includes(theirs, ours), includes(ours, theirs)];
  const isEqual = here === there;
  if (!isEqual && isLater === isEarlier) return { outcome: "conflict", theirs, writes: [] };
  const isTaken = isLater === isEarlier ? rankOf(theirs, names) < rankOf(ours, names) : isLater;
  const entry = isTaken ? joined(inPlaceOf(ours, theirs), ours, isEqual) : joined(ours, theirs, isEqual);
  const isAsHeld = !isTaken && entry.now === ours.now && entry.earlier === ours.earlier;
  const writes = isAsHeld && entry.aliases === ours.aliases ? [] : [entry];
  const staysDeleted = entry.deleted && !theirs.deleted;
  if (isEqual || !isTaken)
    return { outcome: entry.deleted ? "unseen" : "same", theirs, writes, staysDeleted };
  return { outcome: theirs.deleted ? "deleted" : ours.deleted ? "added" : "updated", theirs, writes };
}

/**
 * Equal parties may seat different ids. Every phone must choose alike, and an id from before a merge comes first.
 * @param {Entry} entry
 * @param {Names} names
 */
function rankOf({ kind, deleted, value }, names) {
  if (kind !== "party" || deleted) return "";
  const ids = seatedIn(value);
  return `${ids.filter((id) => !names.isMerged(id)).length} ${Number(names.shown(value) === value)} ${ids}`;
}

/**
 * A mark leaves the party here, so that it can be restored.
 * @type {(ours: Entry, theirs: Entry) => Entry}
 */
const inPlaceOf = (ours, theirs) => ({
  ...theirs,
  value: theirs.value ?? ours.value,
  queue: ours.queue,
  origin: ours.origin,
});

/**
 * The answer to a conflict: a version that includes both. A party that loses stays among the deleted.
 * @param {Entry} held
 * @param {Entry} theirs
 * @param {boolean} isTaken
 * @returns {Entry[]}
 */
export function settled(held, theirs, isTaken) {
  const ours = withVersions(held);
  const [winner, loser] = isTaken ? [inPlaceOf(ours, theirs), ours] : [ours, theirs];
  const kept = winner.deleted ? { ...winner, value: loser.value, roundIds: undefined } : winner;
  const isLost = ours.kind === "party" && !winner.deleted && !loser.deleted;
  return [...(isLost ? [setAside(loser)] : []), following(kept, ours, theirs)];
}

/** @param {Entry} party */
function setAside(party) {
  const id = uuidFrom(party.id + contentOf(party));
  return withVersions({
    kind: "party",
    id,
    value: { ...party.value, id, follows: undefined },
    deleted: true,
  });
}

/**
 * @param {Entry} party
 * @param {Map<string, string>} matches
 * @returns {Entry}
 */
function underOurIds(party, matches) {
  const id = matches.get(party.id) ?? party.id;
  const follows = uuidIn(party.value?.follows);
  const link = follows && { follows: matches.get(follows) ?? follows };
  const aliases = idsIn(party.aliases, party.id).filter((each) => each !== id);
  const value = party.value && { ...party.value, id, ...link };
  return { ...party, id, value, aliases: aliases.join(" ") || undefined };
}

/**
 * A party is known again by its id, then by an id that it was matched with before, and then by its likeness,
 * as in transfer/planning/plan.py.
 * @param {Entry[]} held
 * @param {Entry[]} inCopy
 * @param {Names} names
 * @param {Set<string>} apart
 */
function matchesFor(held, inCopy, names, apart) {
  /** @type {((party: Entry) => string[])[]} */
  const ways = [
    ({ id }) => [id],
    ({ id, aliases }) => idsIn(id, aliases),
    ({ origin, deleted, value }) => (origin ? [origin] : deleted ? [] : [likenessOf(names.shown(value))]),
  ];
  /** @type {Map<string, string>} */
  const matches = new Map();
  const taken = new Set();
  const guessed = [];
  for (const signsOf of ways) {
    const unmatched = inCopy.filter(({ id }) => !matches.has(id) && !apart.has(id));
    /** @type {Map<string, string[]>} */
    const spare = new Map();
    for (const party of unmatched.length ? held.filter(({ id }) => !taken.has(id)) : []) {
      for (const sign of signsOf(party)) spare.set(sign, [...(spare.get(sign) ?? []), party.id]);
    }
    for (const party of spare.size ? unmatched : []) {
      const alike = signsOf(party).flatMap((sign) => spare.get(sign) ?? []);
      const id = alike.find((each) => !taken.has(each));
      if (id) matches.set(party.id, id);
      if (id && signsOf === ways[2] && isVague(party.value)) guessed.push(party);
      taken.add(id);
    }
  }
  return { matches, guessed };
}

/** @param {FileParty} party A day and a goat are all that it has, and a rematch may have just the same. */
const isVague = ({ goat, started }) => Number.isInteger(goat) && !String(started).includes(":");

/**
 * When it began and who scored what, or who was the goat, whichever way round the sides are written.
 * @param {FileParty} party
 */
function likenessOf(party) {
  const { began, isTimed, names, table, rounds, ...entered } = readParty(party);
  const { records, goats } = replay(entered.rules, table, rounds, entered);
  const fateOf = (/** @type {number} */ side) =>
    records?.[side] ?? (side === party.goat || goats.includes(side));
  // With no names, only their places tell the sides apart.
  const sides = names.map((players, side) => `${players.map(nameKey).sort().join() || side}=${fateOf(side)}`);
  return [isTimed ? began.getTime() : party.started, ...sides.sort()].join(" ");
}
