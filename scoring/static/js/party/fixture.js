// A party's fixture in a tournament, as far as this phone has played it.

import { unsentAfter } from "../outbox/view.js";

/** @import { FixtureFacts, Ledger } from "../outbox/types.js" */
/** @import { View } from "../outbox/view.js" */

/**
 * A party that is not sent yet goes on with the fixture of the one before it.
 * @param {Ledger} ledger
 * @param {View} view
 * @returns {FixtureFacts | null}
 */
export function fixtureOf(ledger, view) {
  const previous = unsentAfter(ledger, view);
  if (!previous) return view.facts.fixture ?? null;
  const fixture = fixtureOf(ledger, previous);
  return fixture && { ...fixture, wins: winsAfter(fixture, previous) };
}

/**
 * The twin of `fixture_on_board` in party/views/board.py.
 * @param {FixtureFacts | null} fixture
 * @param {View} view
 */
export function fixtureOnBoard(fixture, view) {
  if (!fixture) return null;
  const isVoid = fixture.isVoid || Math.max(...fixture.wins) >= fixture.needed;
  const wins = winsAfter(fixture, view);
  return {
    address: fixture.address,
    is_void: isVoid,
    score: fixture.needed > 1 && !isVoid ? wins.join(":") : "",
    goes_on: Math.max(...wins) < fixture.needed && !(isVoid || fixture.isLast || view.isDeleted),
  };
}

/**
 * @param {FixtureFacts} fixture
 * @param {View} view
 */
function winsAfter({ wins }, { tally, isDeleted }) {
  return wins.map((count, side) => count + Number(tally.over && !isDeleted && tally.winners.includes(side)));
}
