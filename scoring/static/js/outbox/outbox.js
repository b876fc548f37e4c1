// One league's list of things done on this phone and not yet confirmed, and what it knows of the parties.
// Both are looked up each time, since another tab may share them. Until they change they are the very same objects,
// so nobody may change those.

import {
  isStored,
  KNOWN,
  keysAfter,
  load,
  loadShared,
  newId,
  objectsIn,
  store,
  UNSENT,
  UNSENT_VERSION_1,
  UNSENT_VERSION_2,
  unsentIn,
} from "../storage.js";
import { keepSheet } from "./sheets.js";
import { dropUnusedBatches, storeList } from "./stored-list.js";

/** @import { Facts, Item, Known, Ledger } from "./types.js" */
/** @typedef {"phone" | "server"} Cause */
/** @typedef {(cause: Cause, isFromAnotherTab: boolean) => void} Listener */

const KNOWN_VERSION = 1;
const MOST_PARTIES = 12;
const MOST_OWN_ROUNDS = 50;
const JUST_NOW_MS = 90000;
// While many items go, the page rests this many times as long as it took to draw.
const RESTS_PER_DRAW = 10;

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
 * @param {Pick<Facts, "canScore" | "lostRights">} newest
 * @param {Facts} facts
 */
export function withRightsOf({ canScore, lostRights }, facts) {
  const canCorrect = canScore && (facts.canCorrect || !facts.settled);
  const isSame =
    canScore === facts.canScore && lostRights === facts.lostRights && canCorrect === facts.canCorrect;
  return isSame ? facts : { ...facts, canScore, lostRights, canCorrect };
}

/**
 * @param {any} stored
 * @returns {Known}
 */
function knownFrom(stored) {
  const { parties, aliases, ownRounds, arrivals, ...rest } = stored ?? {};
  return {
    ...rest,
    parties: objectsIn(parties).filter(({ rules, seats, rounds }) => rules && seats && rounds),
    aliases: { ...aliases },
    ownRounds: Array.isArray(ownRounds) ? ownRounds : [],
    arrivals: { ...arrivals },
  };
}

/**
 * Makes its result again only when it is given other objects than the last time.
 * @template {unknown[]} Inputs
 * @template Result
 * @param {(...inputs: Inputs) => Result} make
 * @returns {(...inputs: Inputs) => Result}
 */
function rememberingLast(make) {
  /** @type {{inputs: Inputs, result: Result} | undefined} */
  let last;
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, result: make(...inputs) };
    return last.result;
  };
}

export class Outbox {
  /** @param {string} league Its path. */
  constructor(league) {
    this.league = league;
    /** @type {Listener[]} */
    this.listeners = [];
    this.knownFrom = rememberingLast(knownFrom);
    /** @type {(known: Known, items: Item[]) => Ledger} */
    this.ledgerFrom = rememberingLast((known, items) => ({ ...known, items }));
    this.restsUntil = 0;
    /** Not 0 while the listeners have yet to hear of the server's answers. */
    this.untoldTimer = 0;
    this.adoptVersion2();
    this.adoptVersion1();
    dropUnusedBatches(league);
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(UNSENT_VERSION_1)) this.adoptVersion1();
      if (key === UNSENT + league || key === UNSENT_VERSION_2 + league) this.tell("phone", true);
      if (key === KNOWN + league) this.tell("server", true);
    });
  }

  /** @returns {Item[]} */
  get items() {
    return unsentIn(this.league);
  }

  set items(items) {
    storeList(this.league, items);
  }

  /** @returns {Known} */
  get known() {
    return this.knownFrom(loadShared(KNOWN + this.league));
  }

  set known(known) {
    store(KNOWN + this.league, { ...known, version: KNOWN_VERSION });
  }

  /** @returns {Ledger} */
  get ledger() {
    return this.ledgerFrom(this.known, this.items);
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
    if (cause === "server") {
      clearTimeout(this.untoldTimer);
      this.untoldTimer = 0;
    }
    const began = performance.now();
    for (const listener of this.listeners) listener(cause, isFromAnotherTab);
    this.restsUntil = performance.now() + (performance.now() - began) * RESTS_PER_DRAW;
  }

  /** Tells of one answer among many, so that a page which is slow to draw is drawn less often. */
  tellSoon() {
    const rest = this.restsUntil - performance.now();
    if (rest <= 0) this.tell("server");
    else if (!this.untoldTimer) this.untoldTimer = setTimeout(() => this.tell("server"), rest);
  }

  /** @param {(items: Item[]) => Item[]} edit */
  change(edit) {
    // Or the listeners could not tell another phone's changes from this one's.
    if (this.untoldTimer) this.tell("server");
    const before = this.items;
    const items = edit(before);
    this.items = items;
    const known = this.known;
    const had = new Set([...before.map(({ id }) => id), ...known.ownRounds]);
    const added = items.filter(({ kind, id }) => kind === "round" && !had.has(id));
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
    const old = this.known;
    const known = askedAs === facts.id ? old : { ...old, aliases: { ...old.aliases, [askedAs]: facts.id } };
    const isNeeded = (/** @type {string} */ id) =>
      this.items.some((item) => realId(known, item.party) === id || item.refused?.other === id);
    const others = known.parties.filter(({ id }) => id !== facts.id);
    const all = [...others.map((other) => withRightsOf(facts, other)), facts];
    const parties = all.filter(({ id }, index) => index >= all.length - MOST_PARTIES || isNeeded(id));
    for (const other of all) if (!parties.includes(other)) keepSheet(this.league, other);
    const aliases = Object.entries(known.aliases).filter(([, real]) => parties.some(({ id }) => id === real));

    const had = new Set(factsOf(old, facts.id)?.rounds.map(({ id }) => id));
    const arrivals = { ...known.arrivals };
    for (const { id } of facts.rounds) if (!had.has(id)) arrivals[id] = Date.now() - (ages[id] ?? 0);
    const recent = parties.flatMap(({ rounds }) => rounds).filter(({ id }) => isJustNow(arrivals[id] ?? 0));
    this.known = {
      ...known,
      parties,
      aliases: Object.fromEntries(aliases),
      arrivals: Object.fromEntries(recent.map(({ id }) => [id, arrivals[id]])),
    };
  }

  // Version 2 kept the whole list under one key. It is read with the newer list, and goes once that is stored.
  adoptVersion2() {
    if (loadShared(UNSENT_VERSION_2 + this.league)) storeList(this.league, this.items);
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
