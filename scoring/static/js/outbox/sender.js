// Sends a league's outbox to the server, one item at a time and in order.

import { askServer, jsonOf, reasonOf, reception } from "../request.js";
import { isDenied, unsettled } from "./edits.js";
import { factsOf, realId } from "./outbox.js";

/** @import { Reason } from "../request.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Doubts, Facts, Item, Ledger, StartItem } from "./types.js" */

const RETRY_MS = 2000;
const SLOW_MS = 2000;
// Trouble that passes by itself. After any other, an item waits until something changes.
const PASSING = ["signal", "server", "busy", "failure", "form"];
// Once one of these is denied, the page goes on as if it had not been done.
const NEEDED_BY_NONE = ["undo", "cancel", "end", "queue", "correct"];

/**
 * What the server needs of an item. The rest is for this phone.
 * @param {Item} item
 */
const asSent = (item) =>
  JSON.stringify(item, (key, value) =>
    ["title", "text", "tried", "refused"].includes(key) ? undefined : value,
  );

/**
 * Changes when a refused item has become worth another try.
 * @param {Ledger} ledger
 * @param {Item} item
 */
const circumstances = (ledger, item) =>
  asSent(item) + factsOf(ledger, item.refused?.other ?? item.party)?.seen;

export class Sender {
  /**
   * @param {Outbox} outbox
   * @param {(message: string) => void} onFailure Called when the server says that it cannot save.
   */
  constructor(outbox, onFailure) {
    this.outbox = outbox;
    this.onFailure = onFailure;
    /** @type {Set<string>} The circumstances of each refusal. */
    this.refusals = new Set();
    /** @type {string | null} A party whose rounds are being edited, and must not move meanwhile. */
    this.heldParty = null;
    this.isSending = false;
    /** @type {string | null} The circumstances of the item on its way, unless it is to be tried again anyway. */
    this.sentIn = null;
    this.wasUnanswered = false;
    this.timer = 0;
    // That tab sends its own items. Ours may not have seen its last one yet, and would write over it.
    outbox.listen((_cause, isFromAnotherTab) => (isFromAnotherTab ? this.sendAfter(RETRY_MS) : this.send()));
    addEventListener("online", () => this.send());
  }

  /** Tries what was refused too. */
  sendAgain() {
    this.refusals.clear();
    this.sentIn = null;
    this.send();
  }

  /** Holds back what was refused on an earlier page, too. */
  respectRefusals() {
    const ledger = this.outbox.ledger;
    for (const item of ledger.items) if (item.refused) this.refusals.add(circumstances(ledger, item));
  }

  /** Not at once, so that the page shows what the scorer has done before it spends time on sending. */
  send() {
    this.sendAfter(0);
  }

  /** @param {number} delayMs */
  sendAfter(delayMs) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sendNext(), delayMs);
  }

  async sendNext() {
    clearTimeout(this.timer);
    const item = this.isSending ? undefined : this.nextItem();
    if (!item) return;
    this.isSending = true;
    this.sentIn = circumstances(this.outbox.ledger, item);
    if (!item.tried) this.replace(item, (now) => [{ ...now, tried: true }]);
    const slow = setTimeout(() => reception.check(), SLOW_MS);
    const { body } = await askServer(`${this.outbox.league}outbox/`, {
      item: asSent(item),
      now: `${Date.now()}`,
    });
    clearTimeout(slow);
    this.isSending = false;

    const answer = jsonOf(body);
    const reason = reasonOf(body);
    const isDone = answer.done === item.id;
    this.reportReception(isDone ? "" : reason.reason);
    if (isDone) {
      if (item.kind === "start" && answer.uncorrected) this.adoptSeats(item, answer.party);
      this.confirm(item, answer.party);
    } else if (PASSING.includes(reason.reason)) {
      if (reason.reason === "server" || reason.reason === "failure") this.onFailure(reason.message);
      this.sendAfter(RETRY_MS);
      return;
    } else {
      this.refuse(item, { ...reason, fixture: answer.fixture }, answer.party);
    }
    if (isDone && this.nextItem()) this.outbox.tellSoon();
    else this.outbox.tell("server");
    this.sendNext();
  }

  /**
   * A held question notices neither a lost signal nor lost cookies.
   * @param {string} reason Why the item was not taken, if it was not.
   */
  reportReception(reason) {
    const isUnanswered = reason === "signal";
    // Only the first time, or "No signal" would blink where sending alone fails.
    if (isUnanswered && !this.wasUnanswered) reception.lose();
    else if (isUnanswered || reason === "access") reception.check();
    this.wasUnanswered = isUnanswered;
  }

  // An item that waits blocks the rest of its party, and a start that waits blocks the parties after it.
  nextItem() {
    const ledger = this.outbox.ledger;
    const [blocked, unstarted] = [new Set([this.heldParty]), new Set()];
    for (const item of ledger.items) {
      const party = realId(ledger, item.party);
      const isRefused = item.refused && this.refusals.has(circumstances(ledger, item));
      if (isRefused && item.refused?.reason === "access") return undefined;
      const isInDoubt = item.kind === "round" && item.repeats;
      const isEarly = item.kind === "start" && unstarted.has(item.follows);
      if (!(isRefused || isInDoubt || isEarly || blocked.has(party))) return item;
      if (!(isDenied(item) && NEEDED_BY_NONE.includes(item.kind))) blocked.add(party);
      if (item.kind === "start") unstarted.add(item.id);
    }
    return undefined;
  }

  /**
   * @param {Item} item
   * @param {Facts | null} facts
   */
  confirm(item, facts) {
    const { outbox } = this;
    const previous = item.kind === "start" && item.follows && factsOf(outbox.known, item.follows);
    if (previous && facts && previous.evening === facts.evening) outbox.keep({ ...previous, next: facts.id });
    if (facts) this.keep(facts, item.party);
    this.replace(item, () => []);
  }

  /**
   * Nobody has changed the seats that this phone sent, so another id is a player who was merged meanwhile.
   * @param {StartItem} start
   * @param {Facts} facts
   */
  adoptSeats(start, { id, seats }) {
    const ids = seats.flat().map((player) => player.id);
    if (id !== start.party) return;
    if (start.seats.flat().every((player) => player.id === null || ids.includes(player.id))) return;
    this.outbox.items = this.outbox.items.map((item) =>
      item.kind === "round" && item.party === id && item.under
        ? { ...item, under: { ...item.under, seats } }
        : item,
    );
  }

  /**
   * @param {Item} item
   * @param {Reason & Doubts} reason
   * @param {Facts | null | undefined} facts
   */
  refuse(item, reason, facts) {
    const { outbox } = this;
    const other = reason.reason === "other_next" ? facts?.id : undefined;
    // While a slow refusal was on its way, its cause may have gone.
    const isOutdated = this.sentIn !== circumstances(outbox.ledger, item);
    if (facts) this.keep(facts, other ?? item.party);
    const refused = { ...reason, other };
    if (!isOutdated) this.refusals.add(circumstances(outbox.ledger, { ...item, refused }));
    // A refusal of access says nothing of what became of an earlier try.
    const isFinal = reason.reason !== "access";
    this.replace(item, (now) => {
      if (now.kind === "settle" && isFinal) return unsettled(outbox.items, now);
      if (asSent(now) !== asSent(item)) return [now];
      return [{ ...now, tried: !isFinal && item.tried, refused }];
    });
  }

  /**
   * A slow answer must not put back an older sheet than a poll has brought meanwhile.
   * @param {Facts} facts
   * @param {string} askedAs
   */
  keep(facts, askedAs) {
    const known = factsOf(this.outbox.known, facts.id);
    const isOvertaken = known && known.at > facts.at && known.rounds.length >= facts.rounds.length;
    this.outbox.keep(isOvertaken ? known : facts, askedAs);
  }

  /**
   * The scorer may have changed the item, or taken it back, while it was on its way.
   * @param {Item} item
   * @param {(now: Item) => Item[]} successors
   */
  replace(item, successors) {
    const { items } = this.outbox;
    const place = items.findIndex(({ id }) => id === item.id);
    if (place < 0) return;
    this.outbox.items = items.slice(0, place).concat(successors(items[place]), items.slice(place + 1));
  }
}
