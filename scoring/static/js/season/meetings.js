// With whom and against whom a player has played. It is pure, and counts as scoring/standings/queries/profiles.py.

import { byName, keyOf, sideOf } from "./people.js";

/** @import { Line } from "./types.js" */
/** @typedef {{name: string, played: number, won: number, lost: number}} Meetings */

/**
 * Of three or four sides, a player beats each one with a higher record, whoever wins the party.
 * @param {Line[]} lines
 * @param {string} name
 */
export function meetingsOf(lines, name) {
  /** @type {Map<string, Meetings>[]} */
  const [partners, opponents] = [new Map(), new Map()];
  for (const line of lines) {
    const own = line.state === "finished" ? sideOf(line, name) : -1;
    if (own < 0) continue;
    /** @param {number} side */
    const recordOf = (side) => line.records[side] ?? Number(line.goats.includes(side));
    for (const [side, names] of line.sides.entries()) {
      if (side === own) continue;
      const lead = recordOf(side) - recordOf(own);
      for (const other of names) count(opponents, other, lead);
      for (const other of line.sides[own]) if (keyOf(other) !== keyOf(name)) count(partners, other, lead);
    }
  }
  return { partners: mostMetFirst(partners), opponents: mostMetFirst(opponents) };
}

/**
 * @param {Map<string, Meetings>} people
 * @param {string} name
 * @param {number} lead Above 0 it is a win, and below 0 a loss.
 */
function count(people, name, lead) {
  const meetings = people.get(keyOf(name)) ?? { name, played: 0, won: 0, lost: 0 };
  meetings.played += 1;
  meetings.won += Number(lead > 0);
  meetings.lost += Number(lead < 0);
  people.set(keyOf(name), meetings);
}

/** @param {Map<string, Meetings>} people */
const mostMetFirst = (people) =>
  [...people.values()].sort(
    (one, other) => other.played - one.played || other.won - one.won || byName(one, other),
  );
