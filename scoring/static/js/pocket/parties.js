// A stored party as the page shows it, and a round as it is stored.

import { eveningAt, localDay, phonesZoneAhead } from "../evening/played.js";
import { beside, NO_QUEUE } from "../evening/queue.js";
import { fieldsOf } from "../party/fields.js";
import { nameKey } from "../party/panels/setup-form.js";
import { handsToJson } from "../rules/hands.js";
import { isOpen, replay } from "../rules/replay.js";
import { sideSize } from "../rules/rounds.js";
import { dayAndTime, labelled, peopleIn } from "../wording/rounds.js";
import { readParty } from "./copies/league-reader.js";
import { BadFile } from "./copies/values.js";
import { allKept, heldKept, liveBetween } from "./party-storage.js";

export { liveKept, nextOf } from "./party-storage.js";

/** @import { Facts, Setup } from "../outbox/types.js" */
/** @import { View } from "../outbox/view.js" */
/** @import { Round } from "../rules/rounds.js" */
/** @import { Kept } from "./party-storage.js" */
/** @typedef {View & {kept: Kept, began: Date, isTimed: boolean}} PocketView */

const NEARBY_MS = 2 * 24 * 3600 * 1000;

/** @type {WeakMap<Kept, PocketView | null>} */
const views = new WeakMap();

/**
 * Null if this version cannot read it.
 * @param {Kept | null | undefined} kept
 */
export function viewOfKept(kept) {
  if (!kept) return null;
  try {
    if (!views.has(kept)) views.set(kept, readView(kept));
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    views.set(kept, null);
  }
  return views.get(kept) ?? null;
}

/** @param {string | null} id */
export const viewOf = (id) => viewOfKept(heldKept(id));

/** @param {Kept[]} list */
export const viewsOf = (list) => list.flatMap((kept) => viewOfKept(kept) ?? []);

export const deletedKept = () => allKept().filter(({ deleted }) => deleted);

/**
 * @param {Kept} kept
 * @returns {PocketView}
 */
export function readView(kept) {
  const { names: people, table, rounds, began, isTimed, ...entered } = readParty(kept.party);
  const { id, follows } = kept.party;
  const tally = replay(entered.rules, table, rounds, entered);
  const deleted = Boolean(kept.deleted);
  const inWords = () => dayAndTime(began, document.documentElement.lang);
  const facts = {
    ...entered,
    id,
    seats: people.map((side) =>
      (side.length ? side : Array(sideSize(table)).fill("")).map((name) => ({ id: null, name })),
    ),
    deleted,
    canScore: true,
    canCorrect: true,
    get follows() {
      const previous = heldKept(follows);
      return previous && !previous.deleted ? follows : null;
    },
    // Dates are slow to put into words, and most views are only counted.
    get day() {
      return inWords().day;
    },
    get when() {
      return isTimed ? inWords().when : inWords().day;
    },
  };
  return {
    id,
    // Whatever changes a party starts from this, so an early finish that is held as a result goes on as one.
    kept: entered.finished && !entered.result ? withFacts(kept, { result: undefined, finished: true }) : kept,
    began,
    isTimed,
    facts: /** @type {Facts} */ (facts),
    isOnServer: false,
    evening: eveningOfStart(began, isTimed),
    names: labelled(people),
    table,
    rounds: rounds.map((played, index) => ({
      id: kept.roundIds[index],
      played,
      fields: fieldsOf(played, entered.rules),
    })),
    tally,
    isDeleted: deleted,
    inPlay: !deleted && isOpen(entered, tally),
    trouble: null,
  };
}

/**
 * A party with only a date belongs to that date.
 * @param {Date} began
 * @param {boolean} isTimed
 */
const eveningOfStart = (began, isTimed) => (isTimed ? eveningAt : localDay)(began.getTime());

/**
 * In the order played. Reading a party means replaying it, so only those nearby are read.
 * @param {string} evening
 */
export function viewsIn(evening) {
  return viewsOf(liveBetween(Date.parse(evening) - NEARBY_MS, Date.parse(evening) + NEARBY_MS))
    .filter((view) => view.evening === evening)
    .reverse();
}

/** @param {PocketView} view */
export const queueOfView = ({ kept, facts }) =>
  beside(kept.queue ?? NO_QUEUE, peopleIn(facts).flat(), nameKey);

/** @param {Setup} setup */
export const storedSides = ({ seats }) => seats.map((side) => side.map(({ name }) => name || null));

/**
 * @param {Round} played
 * @param {string[][]} names
 * @param {object} [was] The round that it corrects, whose unknown keys it keeps.
 */
export const storedRound = ({ out, seat, hands, last }, names, was) => ({
  ...was,
  ending: out === null ? "fish" : "out",
  side: out ?? undefined,
  player: out === null || seat === null ? undefined : names[out][seat],
  hands: handsToJson(hands),
  last,
});

/**
 * @param {Kept} kept
 * @param {Record<string, unknown>} facts An undefined one is dropped.
 * @returns {Kept}
 */
export function withFacts(kept, facts) {
  const party = { ...kept.party, ...facts };
  // Without the key, a result that the rounds give would read as an early finish.
  if (party.result && ["result", "rounds", "start"].some((key) => key in facts))
    party.finished = Boolean(party.finished);
  if (Number.isInteger(party.goat) && !party.rounds?.length) party.rounds = undefined;
  return { ...kept, party };
}

/**
 * The time on this phone's clock, with its offset: 2026-05-09T18:30:00+03:00.
 * @param {Date} moment
 */
export function storedTime(moment) {
  const ahead = phonesZoneAhead(moment.getTime());
  const clock = new Date(moment.getTime() + ahead).toISOString().slice(0, 19);
  return `${clock}${ahead < 0 ? "-" : "+"}${new Date(Math.abs(ahead)).toISOString().slice(11, 16)}`;
}
