// Carries out the scorer's answer when this phone and the server have parted ways.

import { endingText } from "../party/fields.js";
import { hasNamedGoat } from "../party/rows.js";
import { newId } from "../storage.js";
import { _ } from "../wording/catalog.js";
import { namesIn, titleOf } from "../wording/rounds.js";
import { action, setupOf, startItem, withdrawn } from "./actions.js";
import { unsettled, without, withRounds } from "./edits.js";
import { changesSheet, idsOf } from "./line-up.js";
import { realId } from "./outbox.js";
import { asStored, nextOf, setupDiffers, viewOf } from "./view.js";

/** @import { Fields } from "../party/fields.js" */
/** @import { Choice } from "./line-up.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Item, Ledger, RoundItem, SettleItem, Setup, StartItem } from "./types.js" */
/** @import { Difference, View } from "./view.js" */

/**
 * Returns the party that rounds past the goat went to, if any did.
 * @param {Outbox} outbox
 * @param {View} view
 * @param {Difference} difference
 * @param {Choice} choice
 */
export function resolveConflict(outbox, view, { before, theirs, mine }, choice) {
  const ledger = outbox.ledger;
  const staying = changesSheet(choice) ? mine.filter((row) => !choice.moved.includes(row)) : [];
  const isOurs = (/** @type {Item} */ item) => realId(ledger, item.party) === view.id;
  const isLinedUp = (/** @type {Item} */ item) => mine.some(({ id }) => id === item.id);
  let items = ledger.items.flatMap((item) =>
    item.kind === "settle" && item.mine.some(isLinedUp) ? unsettled(ledger.items, item) : [item],
  );
  const place = items.slice(0, items.map(isOurs).lastIndexOf(true) + 1).length;
  if (changesSheet(choice)) {
    const rounds = staying.map(({ item }) => item);
    /** @type {SettleItem} */
    const resolution = {
      ...action(view.id, view.facts, rounds.map(({ text }) => text).join("\n")),
      kind: "settle",
      saw: [...before, ...theirs].map(asStored),
      mine: rounds,
      order: idsOf(choice.rounds),
      twins: choice.twins,
      under: setupOf(view.facts),
    };
    items.splice(place, 0, resolution);
  }
  items = items.filter(({ id }) => !idsOf(staying).includes(id));
  for (const row of mine) if (!staying.includes(row)) items = withdrawn(items, view, row);

  const moved = choice.moved.map(({ item }) => item);
  const next = moved.length ? movedOn({ ...ledger, items }, view, moved) : { items, party: null };
  outbox.change(() => next.items);
  return next.party;
}

/**
 * The rounds open the next party: the one that follows already, if the same people sit the same way.
 * @param {Ledger} ledger
 * @param {View} view
 * @param {RoundItem[]} rounds
 */
function movedOn(ledger, view, rounds) {
  const next = viewOf(ledger, nextOf(ledger, view) ?? "");
  if (next && titleOf(next.facts) === titleOf(view.facts) && !setupDiffers(view.facts, next.facts)) {
    return { party: next.id, items: withRounds(ledger, ledger.items, asFirstRounds(rounds, next.id)) };
  }
  // A deleted party has no successor: the new one takes its place at the table.
  const follows = (view.isDeleted && view.facts.follows) || view.id;
  const start = { ...startItem(follows, view.facts), at: rounds[0].at };
  const opening = [start, ...asFirstRounds(rounds, start.id)];
  const later = ledger.items.find((item) => item.kind === "start" && item.id === next?.id);
  const items = later
    ? ledger.items.flatMap((item) =>
        item === later ? [...opening, { ...later, follows: start.id }] : [item],
      )
    : [...ledger.items, ...opening];
  return { party: start.id, items };
}

/**
 * This phone's rounds are of another party than the sheet's, and follow it at the table. Returns its id.
 * @param {Outbox} outbox
 * @param {View} view
 * @param {Difference} difference
 */
export function setApart(outbox, view, { mine }) {
  const known = outbox.known;
  const isOurs = (/** @type {string | null} */ id) => id !== null && realId(known, id) === view.id;
  const rounds = mine.map(({ item }) => item);
  const start = { ...startItem(view.id, view.facts), at: rounds[0].at, another: true };
  outbox.change((items) => {
    const rest = mine
      .reduce((left, row) => withdrawn(left, view, row), items)
      .map((item) => {
        if (item.kind === "start" && isOurs(item.follows)) return { ...item, follows: start.id };
        return item.kind === "end" && isOurs(item.party)
          ? { ...item, party: start.id, refused: undefined }
          : item;
      });
    return [start, ...asFirstRounds(rounds, start.id), ...rest];
  });
  return start.id;
}

/**
 * @param {RoundItem[]} rounds
 * @param {string} party
 * @returns {RoundItem[]}
 */
function asFirstRounds(rounds, party) {
  const ids = rounds.map(newId);
  return rounds.map(({ refused: _refused, tried: _tried, revives: _revives, ...round }, index) => ({
    ...round,
    id: ids[index],
    party,
    after: ids[index - 1] ?? null,
  }));
}

/**
 * Takes back the party's early end or its named goat, before its unsent rounds go.
 * @param {Outbox} outbox
 * @param {View} view
 */
export function resumeFirst(outbox, { id, facts, tally }) {
  const done = action(id, facts, _("Resume the party"));
  const { start, result, goat } = facts;
  const [before, after] = [goat, null].map((each) => ({ paper: { start, result, goat: each } }));
  /** @type {Item} */
  const resume =
    hasNamedGoat(facts) && !facts.abandoned
      ? { ...done, kind: "correct", before, after, written: [] }
      : { ...done, kind: "end", how: "resume", written: tally.score.written };
  outbox.change((items) => [resume, ...items]);
}

/**
 * Edits every item of a party, and forgets why any was refused.
 * @param {Outbox} outbox
 * @param {string} party
 * @param {(item: Item) => Item} edit
 */
export function editParty(outbox, party, edit) {
  const known = outbox.known;
  outbox.change((items) =>
    items
      .flatMap((item) =>
        item.kind === "settle" && realId(known, item.party) === party ? unsettled(items, item) : [item],
      )
      .map((item) => (realId(known, item.party) === party ? edit({ ...item, refused: undefined }) : item)),
  );
}

/**
 * The party's unsent rounds count under these rules and seats from now on.
 * @param {Outbox} outbox
 * @param {string} party
 * @param {Setup} setup
 */
export function adoptSetup(outbox, party, setup) {
  editParty(outbox, party, (item) => {
    const named = { ...item, title: titleOf(setup) };
    if (named.kind === "start") return { ...named, seats: setup.seats };
    return named.kind === "round" ? { ...named, under: setupOf(setup) } : named;
  });
}

/**
 * Where each of my sides sits in the other party, if it has the very same sides.
 * @param {Setup} mine
 * @param {Setup} theirs
 */
export function placesIn(mine, theirs) {
  const [ours, others] = [mine, theirs].map((setup) =>
    namesIn(setup).map((names) => [...names].sort().join("\n")),
  );
  const places = ours.map((side) => others.indexOf(side));
  return ours.length === others.length && !places.includes(-1) ? places : null;
}

/**
 * Gives up this phone's start for the party that the table has. Its rounds go there if the sides are the same.
 * @param {Outbox} outbox
 * @param {StartItem} start
 * @param {View} other
 */
export function joinParty(outbox, start, other) {
  const places = placesIn(start, other.facts);
  outbox.change((items) => {
    const moved = items.map((item) => {
      if (item.kind === "start" && item.follows === start.id) return { ...item, follows: other.id };
      if (item.kind === "queue" && item.party === start.id) return { ...item, party: other.id };
      if (item.kind !== "round" || item.party !== start.id || !places) return item;
      const fields = reseated(item.fields, places, namesIn(start), other.names);
      return { ...item, party: other.id, title: titleOf(other.facts), fields, under: setupOf(other.facts) };
    });
    return without(moved, start);
  });
}

/**
 * @param {Fields} fields
 * @param {number[]} places
 * @param {string[][]} from
 * @param {string[][]} to
 * @returns {Fields}
 */
function reseated(fields, places, from, to) {
  const renamed = Object.entries(fields).map(([name, typed]) => [
    name.replace(/\d/, (side) => `${places[+side]}`),
    typed,
  ]);
  const [out, seat] = fields.ending.split("-").slice(1).map(Number);
  if (out === undefined) return Object.fromEntries(renamed);
  const chair = seat === undefined ? null : to[places[out]].indexOf(from[out][seat]);
  return { ...Object.fromEntries(renamed), ending: endingText(places[out], chair) };
}
