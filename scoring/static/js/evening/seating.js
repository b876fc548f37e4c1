// Who sits down next, by each way of seating. It is pure.

import { namesWithout } from "./queue.js";

/** @import { Queue, Way } from "./queue.js" */
/** @typedef {string[][]} Sides */
/**
 * @typedef {object} Turn A table as one party ends.
 * @property {Sides[]} evening The sides of each party so far. The one that is ending comes last.
 * @property {number[]} goats Its sides that lost.
 * @property {Queue} queue
 */

// Of people with equal claims, the first few give enough ways to find new partners.
const MOST_CANDIDATES = 8;

/**
 * Null if too few are left to fill the seats.
 * @param {Way} way
 * @param {Turn} turn
 * @returns {Sides | null}
 */
export const nextSides = (way, turn) => (way === "winners" ? winnersStay(turn) : everyoneChanges(turn));

/**
 * Until the goat is known, those who sit down whichever side loses. The twin of scoring/party/next_in_line.py.
 * @param {Turn} turn
 */
export function comingNext({ evening, goats, queue }) {
  const endings = goats.length ? [goats] : evening[evening.length - 1].map((_names, side) => [side]);
  const offers = endings.map((losers) => nextSides(queue.way, { evening, goats: losers, queue })?.flat());
  return queue.waiting.filter((name) => offers.every((seated) => !seated || seated.includes(name)));
}

/**
 * The first in line take the seats of those who go home, and then of the goats who have sat longest.
 * @param {Turn} turn
 */
function winnersStay({ evening, goats, queue }) {
  const sides = evening[evening.length - 1];
  const leavers = sides.flat().filter((name) => queue.leaving.includes(name));
  if (leavers.length > queue.waiting.length) return null;
  const losers = namesWithout(
    goats.flatMap((side) => sides[side]),
    leavers,
  );
  /** @type {(name: string) => number} */
  const inARow = (name) => evening.reduce((run, each) => (seats(each, name) ? run + 1 : 0), 0);
  losers.sort((one, other) => inARow(other) - inARow(one) || played(evening, other) - played(evening, one));
  const gettingUp = [...leavers, ...losers].slice(0, queue.waiting.length);
  const line = [...queue.waiting];
  return sides.map((side) => side.map((name) => (gettingUp.includes(name) && line.shift()) || name));
}

/**
 * Those who have played least sit down. Between equals new partners decide, and then the order of the line.
 * @param {Turn} turn
 */
function everyoneChanges({ evening, queue }) {
  const sides = evening[evening.length - 1];
  const chairs = sides.flat().length;
  const here = [...queue.waiting, ...namesWithout(sides.flat(), queue.leaving)];
  if (here.length < chairs) return null;
  here.sort((one, other) => played(evening, one) - played(evening, other));
  if (chairs === sides.length) return here.slice(0, chairs).map((name) => [name]);

  const most = played(evening, here[chairs - 1]);
  const certain = here.filter((name) => played(evening, name) < most);
  const equals = here.filter((name) => played(evening, name) === most).slice(0, MOST_CANDIDATES);
  const tables = choices(equals, chairs - certain.length).flatMap((rest) => pairings([...certain, ...rest]));
  /** @type {(pair: string[]) => number} */
  const together = (pair) =>
    evening.flat().filter((side) => pair.every((name) => side.includes(name))).length;
  const repeats = tables.map(([one, other]) => together(one) + together(other));
  return tables[repeats.indexOf(Math.min(...repeats))];
}

/** @type {(sides: Sides, name: string) => boolean} */
const seats = (sides, name) => sides.flat().includes(name);

/** @type {(evening: Sides[], name: string) => number} */
const played = (evening, name) => evening.filter((sides) => seats(sides, name)).length;

/**
 * Every way to choose this many, those with the earliest names first.
 * @param {string[]} names
 * @param {number} count
 * @returns {string[][]}
 */
function choices(names, count) {
  if (count === 0) return [[]];
  return names.flatMap((name, index) =>
    choices(names.slice(index + 1), count - 1).map((rest) => [name, ...rest]),
  );
}

/**
 * @param {string[]} four
 * @returns {Sides[]}
 */
const pairings = ([first, ...others]) =>
  others.map((partner) => [[first, partner], namesWithout(others, [partner])]);
