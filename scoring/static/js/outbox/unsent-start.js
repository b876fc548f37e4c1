// A party that was started on this phone, as the server will have it.

import { eveningAt, phonesZoneAhead } from "../evening/played.js";
import { dayAndTime } from "../wording/rounds.js";
import { lastHeardOf } from "./outbox.js";

/** @import { Facts, Ledger, StartItem } from "./types.js" */

/**
 * The facts that the server will give of a party once it has its start.
 * @param {Ledger} ledger
 * @param {StartItem} start
 * @returns {Facts}
 */
export function factsOfStart(ledger, { party, at, rules, seats, follows }) {
  const latest = lastHeardOf(ledger);
  const canScore = latest?.canScore ?? true;
  return {
    id: party,
    seen: "",
    revision: "",
    at: 0,
    rules,
    seats,
    start: null,
    result: null,
    abandoned: false,
    deleted: false,
    settled: false,
    note: "",
    ...inLeagueTime(ledger, at),
    rounds: [],
    written: seats.map(() => 0),
    follows,
    next: null,
    canScore,
    canCorrect: canScore,
    remindsOfOwnerLink: false,
    lostRights: latest?.lostRights ?? "",
  };
}

/**
 * A moment on this phone's clock, as the server would have it.
 * @param {Ledger} ledger
 * @param {number} moment
 */
function inLeagueTime(ledger, moment) {
  const began = moment + (ledger.evening?.ahead ?? 0);
  const zoneAhead = lastHeardOf(ledger)?.zoneAhead ?? phonesZoneAhead(began);
  const onItsClock = new Date(began + zoneAhead - phonesZoneAhead(began));
  return {
    began,
    evening: eveningAt(began, zoneAhead),
    ...dayAndTime(onItsClock, document.documentElement.lang),
  };
}

/** @param {Ledger} ledger */
export const tonightIn = (ledger) =>
  eveningAt(Date.now() + (ledger.evening?.ahead ?? 0), lastHeardOf(ledger)?.zoneAhead);
