// How the same sides stand against each other this evening. The twin of scoring/party/series.py.

import { labelled } from "../wording/rounds.js";

/** @import { Played } from "./played.js" */

/** @param {string[]} names */
const sideKey = (names) => [...names].sort().join("\n");

/**
 * Each side's wins up to and with this party, in the order of its seats. Null at their first meeting.
 * @param {Played[]} evening
 * @param {string} id
 */
export function seriesOf(evening, id) {
  const soFar = evening
    .slice(0, evening.map((party) => party.id).indexOf(id) + 1)
    .map((party) => ({ ...party, sides: labelled(party.sides) }));
  const sides = soFar[soFar.length - 1]?.sides.map(sideKey) ?? [];
  const meetings = soFar.filter(
    (party) =>
      party.state === "finished" &&
      party.sides.length === sides.length &&
      party.sides.every((side) => sides.includes(sideKey(side))),
  );
  if (!meetings.some((party) => party.id !== id)) return null;
  const winners = meetings.flatMap((party) => party.winners.map((side) => sideKey(party.sides[side])));
  return sides.map((side) => winners.filter((winner) => winner === side).length);
}
