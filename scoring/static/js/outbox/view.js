// A party as this phone shows it: the server's facts with the outbox done on top. It is pure.
// Each item is taken as party/services/rounds.py will take it, so a confirmation changes no total.

import { eveningAt } from "../evening/played.js";
import { BadEntry, fieldsOf, orBadEntry, readChecked, readRound } from "../party/fields.js";
import { hasNamedGoat, tallyOf, visible, withRound } from "../party/rows.js";
import { handsFromJson, handsToJson } from "../rules/hands.js";
import { isBlank, isOpen } from "../rules/replay.js";
import { tableOf } from "../rules/rounds.js";
import { PRESETS, scoresAs } from "../rules/settings.js";
import { scoreAlike } from "../rules/step.js";
import { isNameless, namesIn } from "../wording/rounds.js";
import { itemsByParty, rememberedByParty } from "./by-party.js";
import { isDenied, unsettled } from "./edits.js";
import { factsOf, realId } from "./outbox.js";
import { factsOfStart, leagueWord } from "./unsent-start.js";

/** @import { Fields } from "../party/fields.js" */
/** @import { Tally } from "../rules/replay.js" */
/** @import { Round, Table } from "../rules/rounds.js" */
/** @import { CorrectItem, Facts, Item, Ledger, Paper, RoundItem, SettleItem, Setup, StartItem, StoredRound } from "./types.js" */

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {Round} played
 * @property {boolean} [isUnsent]
 * @property {RoundItem} [item] Its own, if any.
 * @property {Fields} [fields] As typed, if it can be corrected.
 */

/**
 * @typedef {{id: string, played?: undefined, twinOf?: string | null}} HiddenRow
 * @typedef {Row & {item: RoundItem}} OwnRow
 * @typedef {{kind: "difference", before: Row[], theirs: Row[], mine: OwnRow[], isInStep: boolean}} Difference
 * @typedef {{kind: "setup" | "repeat", item: RoundItem}} Doubt
 * @typedef {{kind: "invalid", item: RoundItem, error: BadEntry}} Invalid
 * @typedef {Difference | Doubt | Invalid} Trouble What the scorer must answer before the rounds can go.
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {Facts} facts
 * @property {boolean} isOnServer
 * @property {string} evening
 * @property {string[][]} names
 * @property {Table} table
 * @property {Row[]} rounds Where they differ from the sheet's, this phone's own.
 * @property {Tally} tally
 * @property {boolean} isDeleted
 * @property {boolean} inPlay
 * @property {Trouble | null} trouble
 */

/** Nobody may change the view that it gives. */
export const viewOf = rememberedByParty(newViewOf, (ledger, facts) => {
  if (facts) return [hasSettled(ledger, facts)];
  const { ahead, ...word } = leagueWord(ledger);
  // The clocks are compared anew with each answer, and times are shown only to the minute.
  return [Math.round(ahead / 60000), ...Object.values(word)];
});

/**
 * @param {Ledger} ledger
 * @param {string} partyId
 * @returns {View | null}
 */
function newViewOf(ledger, partyId) {
  const id = realId(ledger, partyId);
  const items = itemsByParty(ledger).get(id) ?? [];
  const stored = factsOf(ledger, id);
  const start = items.find((item) => item.kind === "start");
  const given = stored ?? (start && factsOfStart(ledger, start));
  if (!given) return null;

  const sheet = new Sheet(withRightsNow(ledger, given));
  // Each round is judged by the rules and seats that the items before it have left.
  const faults = items.flatMap((item) => sheet.take(item, items).map((round) => faultOf(round, sheet.facts)));
  const { facts } = sheet;
  // A phone that has lost its link can answer nothing, so it watches the table's sheet.
  const difference = facts.canScore ? sheet.difference : null;
  const fault = facts.canScore ? faults.find(Boolean) : null;
  const rounds = difference ? [...difference.before, ...difference.mine] : sheet.rounds;
  const tally = tallyOf(facts, rounds);
  const isDeleted = facts.deleted || items.some((item) => isCancel(item, id));
  return {
    id,
    facts,
    isOnServer: Boolean(stored),
    evening: facts.evening ?? eveningAt(facts.began ?? facts.at),
    names: namesIn(facts),
    table: sheet.table,
    rounds,
    tally,
    isDeleted,
    inPlay: !isDeleted && isOpen(facts, tally),
    trouble: fault ?? difference,
  };
}

/** @type {(ledger: Ledger, facts: Facts) => boolean} */
const hasSettled = (ledger, facts) =>
  Date.now() + leagueWord(ledger).ahead > (facts.correctsUntil ?? Infinity);

/**
 * A party may have become settled while the phone had no signal.
 * @param {Ledger} ledger
 * @param {Facts} facts
 */
function withRightsNow(ledger, facts) {
  return hasSettled(ledger, facts) ? { ...facts, settled: true, canCorrect: false } : facts;
}

/**
 * The party that follows this one at its table, on the server or in the outbox.
 * @param {Ledger} ledger
 * @param {View} view
 */
export function nextOf(ledger, view) {
  const follows = (/** @type {StartItem} */ item) => item.follows && realId(ledger, item.follows) === view.id;
  const start = ledger.items.find((item) => item.kind === "start" && follows(item));
  const next = start?.party ?? view.facts.next;
  const known = next ? viewOf(ledger, next) : null;
  // The server names no deleted party, so an older word of that is outdated.
  const isRestored = known?.facts.deleted && known.facts.at < view.facts.at;
  return known?.isDeleted && !isRestored ? null : next;
}

/**
 * The party that an unsent one goes on from. One of an earlier evening has lent only its seats and rules.
 * @param {Ledger} ledger
 * @param {View} view
 */
export function unsentAfter(ledger, { facts, isOnServer, evening }) {
  const previous = !isOnServer && facts.follows ? viewOf(ledger, facts.follows) : null;
  return previous?.evening === evening ? previous : null;
}

/**
 * It holds no score of any kind, so nothing is lost with it.
 * @param {View} view
 */
export const isEmpty = ({ facts, rounds, tally }) =>
  !(rounds.length || facts.result || hasNamedGoat(facts)) && isBlank(tally.start);

/**
 * @param {Row} row
 * @returns {StoredRound}
 */
export const asStored = ({ id, played }) => ({
  id,
  out: played.out,
  seat: played.seat,
  hands: handsToJson(played.hands),
  last: played.last,
});

/**
 * Whether rounds count otherwise, or for someone else. A newcomer matches whoever the server made of them.
 * @param {Setup} then
 * @param {Setup} now
 */
export function setupDiffers(then, now) {
  const players = now.seats.flat();
  return (
    !scoresAs(then.rules, now.rules) ||
    then.seats.flat().length !== players.length ||
    then.seats.flat().some(({ id }, chair) => id !== null && id !== (players[chair]?.id ?? id))
  );
}

/**
 * @param {Item} item
 * @param {string} party
 */
const isCancel = (item, party) => item.kind === "cancel" && item.party === party && !isDenied(item);

/**
 * @param {RoundItem} item
 * @param {Facts} facts
 * @returns {Trouble | null}
 */
function faultOf(item, facts) {
  if (item.repeats) return { kind: "repeat", item };
  if (item.under && setupDiffers(item.under, facts)) return { kind: "setup", item };
  const error = orBadEntry(() => readChecked(item.fields, tableOf(facts.seats), facts.rules));
  return error instanceof BadEntry ? { kind: "invalid", item, error } : null;
}

class Sheet {
  /** @param {Facts} facts */
  constructor(facts) {
    // Facts that the phone kept from an earlier release lack the settings added since.
    this.facts = { ...facts, rules: { ...PRESETS.classic, ...facts.rules } };
    this.table = tableOf(facts.seats);
    /** @type {(Row | HiddenRow)[]} */
    this.rows = facts.rounds.map((row) => ("hidden" in row ? row : this.storedRow(row)));
    /** @type {Difference | null} */
    this.difference = null;
  }

  /**
   * @param {StoredRound} stored
   * @returns {Row}
   */
  storedRow({ id, out, seat, hands, last }) {
    const played = { out, seat, hands: handsFromJson(hands), last };
    return { id, played, fields: this.facts.canCorrect ? fieldsOf(played, this.facts.rules) : undefined };
  }

  get rounds() {
    return visible(this.rows);
  }

  /** @param {string | null | undefined} id */
  find(id) {
    return this.rows.find((row) => row.id === id);
  }

  /**
   * Returns the rounds in the item that the server does not have.
   * @param {Item} item
   * @param {Item[]} items
   * @returns {RoundItem[]}
   */
  take(item, items) {
    if (item.kind === "undo" && !isDenied(item)) this.undo(item.round);
    if (item.kind === "correct" && !isDenied(item)) this.correct(item);
    if (item.kind === "end" && !isDenied(item) && (item.how === "resume" || !hasNamedGoat(this.facts))) {
      this.facts = { ...this.facts, finished: item.how === "finish", abandoned: item.how === "abandon" };
    }
    if (item.kind === "settle" && !this.settle(item)) {
      return unsettled(items, item).flatMap((round) => this.take(round, items));
    }
    if (item.kind !== "round" || this.find(item.id)) return [];
    const row = this.rowOf(item);
    if (row && !item.repeats) this.add(row);
    return [item];
  }

  /**
   * @param {RoundItem} item
   * @returns {OwnRow | null}
   */
  rowOf(item) {
    const { id, fields } = item;
    const played = orBadEntry(() => readRound(fields, this.table));
    return played instanceof BadEntry ? null : { id, played, isUnsent: true, item, fields };
  }

  /** @param {OwnRow} row */
  add(row) {
    if (this.difference) {
      this.difference.mine.push(row);
      return;
    }
    const { facts, rounds } = this;
    const named = this.find(row.item.after);
    const previous = named && !named.played && named.twinOf ? this.find(named.twinOf) : named;
    const later = visible(this.rows.slice(previous ? this.rows.indexOf(previous) + 1 : 0));
    // A restore takes a round away with no trace of its place. What is left on the sheet is older, so no rival.
    const theirs = previous || row.item.after === null ? later : [];
    const isInStep = row.item.after === null || Boolean(previous?.played);
    const inPlay = !facts.deleted && isOpen(facts, tallyOf(facts, rounds));
    if (isInStep && theirs.length && scoreAlike(facts.rules, this.table, theirs[0].played, row.played)) {
      this.rows.push({ id: row.id, twinOf: theirs[0].id });
    } else if (isInStep && !theirs.length && inPlay) {
      this.append(row, previous);
    } else {
      const before = rounds.slice(0, rounds.length - theirs.length);
      this.difference = { kind: "difference", before, theirs, mine: [row], isInStep };
    }
  }

  /**
   * As party/services/undoing.py does, an erased round comes back under its own id.
   * @param {OwnRow} row
   * @param {Row | HiddenRow | undefined} previous
   */
  append(row, previous) {
    const place = this.rows.findIndex(({ id }) => id === row.item.revives);
    const erased = this.rows[place];
    const isErased = erased && !erased.played && !erased.twinOf;
    if (isErased && (!previous || this.rows.indexOf(previous) < place)) {
      this.rows[place] = { id: erased.id, played: row.played, isUnsent: true, fields: row.fields };
      this.rows.push({ id: row.id, twinOf: erased.id });
    } else {
      this.rows.push(row);
    }
  }

  /** @param {CorrectItem} item */
  correct({ before, after, precedes }) {
    const { round, paper, rules = this.facts.rules, seats = this.facts.seats, rewritten = [] } = after;
    const then = { rules: before.rules ?? this.facts.rules, seats: before.seats ?? this.facts.seats };
    // Another phone has changed the same, or the server has this item already.
    if (setupDiffers(then, this.facts) || isNameless(then) !== isNameless(this.facts)) return;
    this.facts = { ...this.facts, rules, seats };
    this.table = tableOf(seats);
    const { start, result, goat = null } = this.facts;
    const asText = (/** @type {Paper} */ numbers) =>
      JSON.stringify(
        [numbers.start && !isBlank(numbers.start) && numbers.start, numbers.result, numbers.goat].map(
          (each) => each ?? false,
        ),
      );
    // Laid over other numbers, these could give a party that the rules refuse. The server will say so.
    if (paper && asText(before.paper ?? {}) === asText({ start, result, goat }))
      this.facts = { ...this.facts, ...paper };
    const firstCopy = (/** @type {string | undefined} */ id) =>
      /** @type {HiddenRow} */ (this.find(id))?.twinOf ?? id;
    for (const each of round ? [round] : rewritten) {
      const { played = null, fields } = "hands" in each ? this.storedRow(each) : {};
      const id = firstCopy(each.id) ?? each.id;
      this.rows = withRound(
        this.rows,
        { id, played, precedes: firstCopy(precedes) },
        { fields, isUnsent: true },
      );
    }
  }

  /** @param {string} id */
  undo(id) {
    if (!this.find(id)) this.rows.push({ id });
    this.rows = this.rows.map((row) => (row.id === id && row.played ? { id } : row));
    if (!this.difference) return;
    const isKept = (/** @type {Row} */ row) => row.id !== id;
    const { before, theirs } = this.difference;
    Object.assign(this.difference, { before: before.filter(isKept), theirs: theirs.filter(isKept) });
  }

  /**
   * False if the sheet is no longer the one that the scorer chose against.
   * @param {SettleItem} item
   */
  settle({ saw, mine, order, twins }) {
    if (mine.length && mine.every(({ id }) => this.find(id))) return true;
    if (this.difference || JSON.stringify(this.rounds.map(asStored)) !== JSON.stringify(saw)) return false;
    for (const { id } of saw) if (!order.includes(id)) this.undo(id);
    for (const item of mine.filter(({ id }) => !this.find(id))) {
      const played = order.includes(item.id) && this.rowOf(item)?.played;
      const follower = order
        .slice(order.indexOf(item.id) + 1)
        .map((id) => this.find(id))
        .find(Boolean);
      const place = played && follower ? this.rows.indexOf(follower) : this.rows.length;
      const row = played
        ? { id: item.id, played, isUnsent: true, fields: item.fields }
        : { id: item.id, twinOf: twins[item.id] };
      this.rows.splice(place, 0, row);
    }
    return true;
  }
}
