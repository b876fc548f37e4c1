// A party that was started on this phone, as the server will have it.

import { eveningAt, phonesZoneAhead } from "../evening/played.js";
import { dayAndTime } from "../wording/rounds.js";
import { lastHeardOf } from "./outbox.js";

/** @import { Facts, Known, StartItem } from "./types.js" */

/**
 * The server's latest word on this phone's rights, and on how far its own clock and zone are ahead.
 * @param {Known} known
 */
export function leagueWord(known) {
  const [party, league] = [lastHeardOf(known), known.league];
  const latest = party && party.at > (league?.at ?? 0) ? party : league;
  const timed = (known.evening?.at ?? 0) > (league?.at ?? 0) ? known.evening : league;
  return {
    canScore: latest?.canScore ?? true,
    lostRights: latest?.lostRights ?? "",
    zoneAhead: latest?.zoneAhead ?? phonesZoneAhead(Date.now()),
    ahead: timed?.ahead ?? 0,
  };
}

/**
 * The facts that the server will give of a party once it has its start.
 * @param {Known} known
 * @param {StartItem} start
 * @returns {Facts}
 */
export function factsOfStart(known, { party, at, rules, seats, follows, paper = {} }) {
  const { canScore, lostRights, ahead, zoneAhead } = leagueWord(known);
  return {
    id: party,
    seen: "",
    revision: "",
    at: 0,
    rules,
    seats,
    start: paper.start ?? null,
    result: paper.result ?? null,
    goat: paper.goat ?? null,
    abandoned: false,
    deleted: false,
    settled: false,
    note: "",
    ...(paper.day ? onDay(paper.day, zoneAhead) : atMoment(at + ahead, zoneAhead)),
    rounds: [],
    written: seats.map(() => 0),
    follows,
    next: null,
    canScore,
    canCorrect: canScore,
    remindsOfOwnerLink: false,
    lostRights,
  };
}

/**
 * @param {number} began By the server's clock.
 * @param {number} zoneAhead
 */
function atMoment(began, zoneAhead) {
  const onItsClock = new Date(began + zoneAhead - phonesZoneAhead(began));
  return {
    began,
    evening: eveningAt(began, zoneAhead),
    ...dayAndTime(onItsClock, document.documentElement.lang),
  };
}

/**
 * @param {string} evening
 * @param {number} zoneAhead
 */
function onDay(evening, zoneAhead) {
  const { day } = dayAndTime(new Date(`${evening}T12:00`), document.documentElement.lang);
  return { began: Date.parse(evening) - zoneAhead, evening, day, when: day };
}

/** @param {Known} known */
export function tonightIn(known) {
  const { ahead, zoneAhead } = leagueWord(known);
  return eveningAt(Date.now() + ahead, zoneAhead);
}

/** @param {Known} known */
export function todayIn(known) {
  const { ahead, zoneAhead } = leagueWord(known);
  return new Date(Date.now() + ahead + zoneAhead).toISOString().slice(0, 10);
}
