// One party of an evening, and which evening that is. It is pure.
// The twin of `Played` in scoring/standings/evening_summary.py, and of `evening_at` in scoring/zones.py.

import { peopleIn } from "../wording/rounds.js";

/** @import { View } from "../outbox/view.js" */

/**
 * @typedef {object} Played
 * @property {string} id
 * @property {number} began In milliseconds.
 * @property {string} day Its evening's, such as 2026-05-09.
 * @property {string[][]} sides Each is empty where nobody is named.
 * @property {number[]} records Empty where the party goes by its goat.
 * @property {number[]} [shown] The totals in the table's columns, if they are not the records.
 * @property {"playing" | "finished" | "abandoned"} state
 * @property {number[]} goats
 * @property {number[]} winners
 * @property {number[]} dry
 * @property {number[]} comebacks For each side, how far it trailed before it won.
 */

const BEGINS_MS = 6 * 3600 * 1000;

/** @param {number} moment */
export const phonesZoneAhead = (moment) => -new Date(moment).getTimezoneOffset() * 60000;

/** @param {number} moment */
export const localDay = (moment) => new Date(moment + phonesZoneAhead(moment)).toISOString().slice(0, 10);

/**
 * An evening runs from 6:00 to 6:00, and goes by the date on which it begins.
 * @param {number} moment
 * @param {number} zoneAhead Of UTC, in milliseconds.
 */
export const eveningAt = (moment, zoneAhead = phonesZoneAhead(moment)) =>
  new Date(moment + zoneAhead - BEGINS_MS).toISOString().slice(0, 10);

/**
 * @param {View} view
 * @param {number} began
 * @returns {Played}
 */
export function playedOf({ id, evening, inPlay, facts, tally }, began) {
  const scores = [tally.start, ...tally.steps.map(({ after }) => after)];
  /** @param {number} side */
  const worstDeficit = (side) =>
    Math.max(...scores.map(({ written }) => written[side] - Math.min(...written)));
  const unfinished = inPlay ? "playing" : "abandoned";
  return {
    id,
    began,
    day: evening,
    sides: peopleIn(facts),
    records: tally.records ?? [],
    shown: tally.shown ?? [],
    state: tally.over ? "finished" : unfinished,
    goats: tally.goats,
    winners: tally.winners,
    dry: tally.dry,
    comebacks: facts.seats.map((_side, side) =>
      tally.records && tally.winners.includes(side) ? worstDeficit(side) : 0,
    ),
  };
}
