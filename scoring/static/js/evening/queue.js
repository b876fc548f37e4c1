// Who else is at a table, and how that passes from party to party. The twin of scoring/party/queue.py.

/**
 * @typedef {"winners" | "everyone"} Way Winners stay, or everyone changes.
 * @typedef {object} Queue
 * @property {string[]} waiting
 * @property {string[]} leaving They are seated, and go home after this party.
 * @property {Way} way
 * @typedef {object} QueueChange
 * @property {string} [add]
 * @property {number} [place] In the line, from 0. Without it a newcomer goes to the back.
 * @property {string} [drop]
 * @property {Way} [way]
 */

/** @type {Queue} */
export const NO_QUEUE = { waiting: [], leaving: [], way: "winners" };

/**
 * @param {string[]} names
 * @param {string[]} others
 */
export const namesWithout = (names, others) => names.filter((name) => !others.includes(name));

/**
 * The seats may have been changed since the queue was stored.
 * @param {Queue} queue
 * @param {string[]} seated
 * @param {(name: string) => string} keyOf Names with one key are one person's.
 * @returns {Queue}
 */
export const beside = ({ waiting, leaving, way }, seated, keyOf) => ({
  waiting: waiting.filter((name) => !seated.map(keyOf).includes(keyOf(name))),
  leaving: leaving.filter((name) => seated.includes(name)),
  way,
});

/**
 * @param {Queue} queue
 * @param {QueueChange} change
 * @param {string[]} seated
 * @returns {Queue}
 */
export function changed(queue, { add, place, drop, way }, seated) {
  let { waiting, leaving } = queue;
  if (drop && seated.includes(drop)) leaving = [...namesWithout(leaving, [drop]), drop];
  else if (drop) waiting = namesWithout(waiting, [drop]);
  if (add && seated.includes(add)) {
    leaving = namesWithout(leaving, [add]);
  } else if (add && (place !== undefined || !waiting.includes(add))) {
    waiting = namesWithout(waiting, [add]);
    waiting.splice(place ?? waiting.length, 0, add);
  }
  return { waiting, leaving, way: way ?? queue.way };
}

/**
 * Those who get up go to the back. Where nobody waited, they are taken to have gone home.
 * @param {Queue} queue
 * @param {string[]} wereSeated
 * @param {string[]} seated
 * @returns {Queue}
 */
export function passedOn({ waiting, leaving, way }, wereSeated, seated) {
  const gotUp = waiting.length ? namesWithout(wereSeated, [...leaving, ...waiting]) : [];
  return { waiting: namesWithout([...waiting, ...gotUp], seated), leaving: [], way };
}

/**
 * The next party is cancelled. Whoever came or left during it still has.
 * @param {Queue} queue
 * @param {string[]} wereSeated
 * @param {string[]} seated
 * @param {Queue} later
 */
export function handedBack(queue, wereSeated, seated, later) {
  const beganWith = passedOn(queue, wereSeated, seated).waiting;
  const changes = [
    ...[...namesWithout(beganWith, later.waiting), ...later.leaving].map((drop) => ({ drop })),
    ...namesWithout(later.waiting, beganWith).map((add) => ({ add })),
  ];
  return changes.reduce((soFar, change) => changed(soFar, change, wereSeated), { ...queue, way: later.way });
}

/**
 * Whether a party of these players goes on from one that had those people, seated or waiting.
 * @param {string[]} players
 * @param {string[]} atTable
 */
export const isSameTable = (players, atTable) => 2 * namesWithout(players, atTable).length < players.length;
