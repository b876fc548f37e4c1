// One league's list of things done on this phone and not yet confirmed, and what it knows of the parties.
// Both are read afresh each time, since another tab may share them.

import {
  isStored,
  KNOWN,
  keysAfter,
  load,
  newId,
  objectsIn,
  store,
  UNSENT,
  UNSENT_VERSION_1,
  unsentIn,
} from "../storage.js";
import { keepSheet } from "./sheets.js";

/** @import { Facts, Item, Known, Ledger } from "./types.js" */
/** @typedef {"phone" | "server"} Cause */
/** @typedef {(cause: Cause, isFromAnotherTab: boolean) => void} Listener */

const VERSION = 2;
const KNOWN_VERSION = 1;
const MOST_PARTIES = 12;
const MOST_OWN_ROUNDS = 50;
const JUST_NOW_MS = 90000;

/**
 * The id by which the server knows a party.
 * @param {Known} known
 * @param {string} id
 */
export const realId = (known, id) => known.aliases[id] ?? id;

/**
 * @param {Known} known
 * @param {string} id
 */
export const factsOf = (known, id) => known.parties.find((facts) => facts.id === realId(known, id));

/**
 * @param {Known} known
 * @returns {Facts | undefined}
 */
export const lastHeardOf = ({ parties }) => parties[parties.length - 1];

/** @param {number} time */
export const isJustNow = (time) => Date.now() - time < JUST_NOW_MS;

/**
 * Rights belong to the league, so the newest word on them holds for every party.
 * @param {Facts} newest
 * @param {Facts} facts
 */
function withRightsOf({ canScore, lostRights }, facts) {
  return { ...facts, canScore, lostRights, canCorrect: canScore && (facts.canCorrect || !facts.settled) };
}

export class Outbox {
  /** @param {string} league Its path. */
  constructor(league) {
    this.league = league;
    /** @type {Listener[]} */
    this.listeners = [];
    this.adoptVersion1();
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(UNSENT_VERSION_1)) this.adoptVersion1();
      if (key === UNSENT + league) this.tell("phone", true);
      if (key === KNOWN + league) this.tell("server", true);
    });
  }

  /** @returns {Item[]} */
  get items() {
    return unsentIn(this.league);
  }

  set items(items) {
    store(UNSENT + this.league, items.length ? { version: VERSION, items } : null);
  }

  /** @returns {Known} */
  get known() {
    const { parties, aliases, ownRounds, arrivals, ...rest } = load(KNOWN + this.league) ?? {};
    return {
      ...rest,
      parties: objectsIn(parties).filter(({ rules, seats, rounds }) => rules && seats && rounds),
      aliases: { ...aliases },
      ownRounds: Array.isArray(ownRounds) ? ownRounds : [],
      arrivals: { ...arrivals },
    };
  }

  set known(known) {
    store(KNOWN + this.league, { ...known, version: KNOWN_VERSION });
  }

  /** @returns {Ledger} */
  get ledger() {
    return { ...this.known, items: this.items };
  }

  get isStored() {
    return isStored(UNSENT + this.league);
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.listeners.push(listener);
  }

  /** @param {Cause} cause */
  tell(cause, isFromAnotherTab = false) {
    for (const listener of this.listeners) listener(cause, isFromAnotherTab);
  }

  /** @param {(items: Item[]) => Item[]} edit */
  change(edit) {
    const items = edit(this.items);
    this.items = items;
    const known = this.known;
    const added = items.filter(({ kind, id }) => kind === "round" && !known.ownRounds.includes(id));
    const ownRounds = [...known.ownRounds, ...added.map(({ id }) => id)].slice(-MOST_OWN_ROUNDS);
    if (added.length) this.known = { ...known, ownRounds };
    this.tell("phone");
  }

  /**
   * Keeps what the server has told of a party. It tells no listener.
   * @param {Facts} facts
   * @param {string} askedAs The id that was asked about, which may be an alias.
   * @param {Record<string, number>} ages How long ago each round was entered, if the server has said.
   */
  keep(facts, askedAs = facts.id, ages = {}) {
    const known = this.known;
    const had = new Set(factsOf(known, facts.id)?.rounds.map(({ id }) => id));
    for (const { id } of facts.rounds) if (!had.has(id)) known.arrivals[id] = Date.now() - (ages[id] ?? 0);
    known.arrivals = Object.fromEntries(Object.entries(known.arrivals).filter(([, at]) => isJustNow(at)));
    if (askedAs !== facts.id) known.aliases[askedAs] = facts.id;
    const needed = this.items.flatMap((item) => [realId(known, item.party), item.refused?.other]);
    const others = known.parties.filter(({ id }) => id !== facts.id);
    const all = [...others.map((other) => withRightsOf(facts, other)), facts];
    const parties = all.filter(({ id }, index) => index >= all.length - MOST_PARTIES || needed.includes(id));
    for (const other of all) if (!parties.includes(other)) keepSheet(this.league, other);
    const aliases = Object.entries(known.aliases).filter(([, real]) => parties.some(({ id }) => id === real));
    this.known = { ...known, parties, aliases: Object.fromEntries(aliases) };
  }

  // Version 1 kept a list for each party, of the entry form's fields.
  adoptVersion1() {
    for (const rest of keysAfter(UNSENT_VERSION_1 + this.league)) {
      const key = UNSENT_VERSION_1 + this.league + rest;
      const items = this.items;
      const older = objectsIn(load(key)?.rounds)
        .filter(({ fields, pips }) => fields && pips)
        .map(fromVersion1(rest.split("/")[1]));
      const isNew = (/** @type {Item} */ item) => !items.some(({ id }) => id === item.id);
      this.items = [...items, ...older.filter(isNew)];
      if (this.isStored) store(key, null);
    }
  }
}

/**
 * @param {string} party
 * @returns {(round: {fields: Record<string, string>, title: string, pips: (number | null)[]}) => Item}
 */
const fromVersion1 = (party) => (round) => {
  const { id, after, withdrawn, replaces: _replaces, revision: _revision, ...fields } = round.fields;
  const text = `${round.title} · ${round.pips.filter((pips) => pips !== null).join(" : ")}`;
  const action = { party, at: Date.now(), title: "", fields, tried: true };
  if (withdrawn) return { ...action, kind: "undo", id: newId(), round: id, text: `✕ ${text}` };
  return { ...action, kind: "round", id, after: after || null, text };
};
