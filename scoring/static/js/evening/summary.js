// How an evening went. Only finished parties count. The twin of scoring/standings/evening_summary.py.
// People go by their names' keys here, since only the server spells a name alike in every party.

import { nameKey } from "../party/panels/setup-form.js";
import { labelled } from "../wording/rounds.js";

/** @import { Played } from "./played.js" */

/**
 * @typedef {{name: string, played: number, wins: number, goats: number}} Person
 * @typedef {"dry" | "comeback" | "streak" | "close" | "widest"} Kind
 */

/**
 * @typedef {object} Moment
 * @property {Kind} kind
 * @property {Played} party
 * @property {string[][]} sides Whose moment it was.
 * @property {number} value The wins in a row, the points that were made up, or else the margin.
 */

/**
 * @typedef {object} Summary
 * @property {number} finished
 * @property {Person[]} people Most wins first, then fewer goats, then fewer parties, then as they sat down.
 * @property {Person[]} goats
 * @property {Moment | null} best
 */

const LEAST_COMEBACK = 30;
const LEAST_STREAK = 3;
const CLOSE_MARGIN = 10;

/**
 * @param {Played[]} parties In the order played.
 * @returns {Summary}
 */
export function summarise(parties) {
  const finished = parties.filter(({ state }) => state === "finished");
  const named = finished.filter(({ sides }) => sides[0].length);
  // We and They are counted only in an evening that has nobody else.
  const counted = named.length
    ? named
    : finished.map((party) => ({ ...party, sides: labelled(party.sides) }));
  const people = peopleOf(counted);
  return { finished: finished.length, people, goats: chiefGoats(people), best: bestMoment(counted) };
}

/**
 * Whoever was the goat most often, and of those whoever played least.
 * @param {Person[]} people
 */
function chiefGoats(people) {
  const [worst] = [...people].sort((one, other) => other.goats - one.goats || one.played - other.played);
  return people.filter(({ goats, played }) => goats === worst.goats && played === worst.played);
}

/** @param {Played[]} finished */
function peopleOf(finished) {
  /** @type {Map<string, Person>} */
  const people = new Map();
  for (const { sides, winners, goats } of finished) {
    for (const [side, names] of sides.entries()) {
      for (const name of names) {
        const person = people.get(nameKey(name)) ?? { name, played: 0, wins: 0, goats: 0 };
        person.played += 1;
        person.wins += Number(winners.includes(side));
        person.goats += Number(goats.includes(side));
        people.set(nameKey(name), person);
      }
    }
  }
  return [...people.values()].sort(
    (one, other) => other.wins - one.wins || one.goats - other.goats || one.played - other.played,
  );
}

/**
 * The greatest of the first kind that the evening has. Of two that are equal, the earlier stands.
 * @param {Played[]} finished
 */
function bestMoment(finished) {
  /** @param {Kind} kind */
  const wins = (kind) => finished.filter(({ records }) => records.length).map((party) => win(kind, party));
  const moments = [
    wins("dry").filter(({ party }) => party.dry.length),
    finished.map(comeback).filter(({ value }) => value >= LEAST_COMEBACK),
    streaks(finished).filter(({ value }) => value >= LEAST_STREAK),
    wins("close").filter(({ value }) => value <= CLOSE_MARGIN),
    wins("widest"),
  ].find(({ length }) => length);
  return moments?.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}

/** @param {Moment} moment */
const merit = ({ kind, value }) => (kind === "close" ? -value : value);

/**
 * @param {Kind} kind
 * @param {Played} party
 * @returns {Moment}
 */
function win(kind, party) {
  const { winners, goats, records } = party;
  // A party in which all are goats has no winner, and is as close as a finish can be.
  const sides = (winners.length ? winners : goats).map((side) => party.sides[side]);
  return { kind, party, sides, value: Math.max(...records) - Math.min(...records) };
}

/**
 * @param {Played} party
 * @returns {Moment}
 */
function comeback(party) {
  const value = Math.max(...party.comebacks);
  const winners = party.winners.filter((side) => party.comebacks[side] === value);
  return { kind: "comeback", party, sides: winners.map((side) => party.sides[side]), value };
}

/**
 * For each party, the longest run of wins that it added to. Sitting a party out breaks no run.
 * @param {Played[]} finished
 * @returns {Moment[]}
 */
function streaks(finished) {
  const runs = new Map();
  const runOf = (/** @type {string} */ name) => runs.get(nameKey(name)) ?? 0;
  return finished.map((party) => {
    for (const [side, names] of party.sides.entries()) {
      for (const name of names) runs.set(nameKey(name), party.winners.includes(side) ? runOf(name) + 1 : 0);
    }
    const value = Math.max(...party.sides.flat().map(runOf));
    const holders = party.sides.map((names) => names.filter((name) => runOf(name) === value));
    return { kind: "streak", party, sides: holders.filter(({ length }) => length), value };
  });
}
