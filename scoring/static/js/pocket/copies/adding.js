// Stores what the merge of a copy gives, as far as there is room, and counts only what was stored.

import { entriesOf, entryOf, forget, heldIds, note, noteOf, writeIfRoom } from "../entry-storage.js";
import { merge, settled } from "../merging/merge.js";
import { namesFrom } from "../merging/names.js";
import { edited } from "../merging/versions.js";
import { viewOf } from "../parties.js";
import { names, showWritten, storedParties } from "../party-storage.js";
import { entriesIn } from "./entries.js";
import { renamedInLeague } from "./league-names.js";
import { NAMES_IN_TOURNAMENTS, withTournaments } from "./tournaments.js";
import { uuidIn } from "./values.js";

/** @import { Step } from "../merging/merge.js" */
/** @import { Entry } from "../merging/versions.js" */

/** A file that fills the browser gives this many of its oldest parties back, to leave room for play. */
const PARTIES_GIVEN_BACK = 200;

/** All that this version can read, the oldest party first. */
export function readableEntries() {
  const startOf = (/** @type {Entry} */ { value }) => Date.parse(value?.started ?? value?.from) || 0;
  const parties = entriesOf("party").filter(({ id, value }) => !value || viewOf(id));
  return [...entriesOf("player"), ...entriesOf("season"), ...parties].sort(
    (one, other) => startOf(one) - startOf(other) || (one.id < other.id ? -1 : 1),
  );
}

/**
 * @param {Record<string, any>} file It has been checked.
 * @param {boolean} isPasted Then no file holds its parties, so they still need a copy.
 * @param {Map<string, boolean>} answers For each party that was in doubt, whether it is the pocket's.
 * @returns {{stored: Step[], leftOut: number, renamed: number} | {doubts: Entry[]}} With doubts it stores nothing.
 */
export function openCopy(file, isPasted, answers) {
  const renamed = renamedInLeague(file);
  const renames = [...renamed].flatMap(([old, name]) => names.changing(old, { name }, storedParties()));
  const renaming = renames.map((entry) => edited(entryOf(entry.kind, entry.id), entry));
  const held = readableEntries();
  const unreadable = new Set(heldIds("party"));
  for (const { id } of held) unreadable.delete(id);
  const inCopy = entriesIn(file).filter(({ id }) => !unreadable.has(id));
  if (isPasted) for (const entry of inCopy) entry.changed = Date.now();
  const apart = new Set([...answers.keys()].filter((id) => !answers.get(id)));
  const { steps, matches, guessed } = merge([...held, ...renaming], inCopy, apart);
  const doubts = guessed.filter(({ id }) => !answers.has(id));
  if (doubts.length) return { doubts };
  const hasRenamed = writeIfRoom(renaming);
  passOn(file, matches, inCopy);

  const known = new Set(held.map(({ id }) => id));
  const isNewParty = (/** @type {Step} */ { outcome, theirs }) =>
    theirs.kind === "party" && outcome === "added" && !known.has(theirs.id);
  const startOf = (/** @type {Step} */ { theirs }) => Date.parse(theirs.value.started);
  const fresh = steps.filter(isNewParty).sort((one, other) => startOf(other) - startOf(one));
  const others = steps.filter((step) => !isNewParty(step) && writeIfRoom(step.writes));
  const full = fresh.findIndex(({ writes }) => !writeIfRoom(writes));
  const added = full < 0 ? fresh : fresh.slice(0, Math.max(0, full - PARTIES_GIVEN_BACK));
  for (const { theirs } of fresh.slice(added.length, Math.max(0, full))) forget(theirs);
  showWritten();
  const stored = [...others, ...added];
  return { stored, leftOut: steps.length - stored.length, renamed: hasRenamed ? renamed.size : 0 };
}

/**
 * Keeps the keys that the pocket has no use for, or only reads, for its own copies.
 * @param {Record<string, any>} file
 * @param {Map<string, string>} matches
 * @param {Entry[]} inCopy
 */
function passOn(
  { parties: _parties, seasons: _seasons, pocket, format: _format, version: _version, ...top },
  matches,
  inCopy,
) {
  const linked = withTournaments(top, ["parties"], (id) => matches.get(uuidIn(id) ?? "") ?? uuidIn(id) ?? id);
  const passed = pocket ? withTournaments(linked, NAMES_IN_TOURNAMENTS, namesFrom(inCopy).idOf) : linked;
  // A league's file says by leaving these out that it has the usual ones.
  const usual = top.players && {
    places_by: undefined,
    least_parties: undefined,
    automatic_minimum: undefined,
  };
  note("league", { top: { ...noteOf("league").top, ...usual, ...passed } });
}

/**
 * Gives those for which there was room.
 * @param {Entry[]} conflicts The copy's versions.
 * @param {boolean} isTaken
 */
export function settle(conflicts, isTaken) {
  const stored = conflicts.filter((theirs) => {
    const ours = entryOf(theirs.kind, theirs.id);
    const writes = ours ? settled(ours, theirs, isTaken) : [theirs];
    // A version that lost once before may have been restored since.
    const isRestored = (/** @type {Entry} */ { id }) => id !== theirs.id && viewOf(id)?.isDeleted === false;
    return writeIfRoom(
      writes.filter((entry) => !isRestored(entry)).map((entry) => ({ ...entry, changed: Date.now() })),
    );
  });
  showWritten();
  return stored;
}
