// Offers the names that one party is given to the others of its series.

import { _ } from "../../wording/catalog.js";
import { isNameless, totalText } from "../../wording/rounds.js";
import { correctedTally } from "../rows.js";
import { keeper } from "../table.js";
import { canSeat, rewrittenFor } from "./fitting-rounds.js";
import { ask } from "./open-question.js";

/** @import { Setup } from "../../outbox/types.js" */
/** @import { View } from "../../outbox/view.js" */

/**
 * The parties before and after it at its table were most likely played by the same people.
 * @param {View} view
 * @param {Setup["seats"]} seats
 * @param {() => void} save It names the party itself.
 */
export function askAboutSeries(view, seats, save) {
  const namingOf = (/** @type {View} */ other) => ({
    setup: { seats },
    rewritten: rewrittenFor(other, seats),
  });
  const others = namelessSeriesOf(view).filter(
    (other) =>
      canSeat(other, seats) && totalText(correctedTally(other, namingOf(other))) === totalText(other.tally),
  );
  function nameAll() {
    for (const other of others) keeper.correct(other.id, namingOf(other), _("Saved."));
    save();
  }
  if (!others.length) return save();
  return ask({
    title: _("Did they play these too?"),
    lines: others.map(({ facts, tally }) => `${facts.when} · ${totalText(tally)}`),
    answers: [
      { title: _("Yes, in the same seats"), act: nameAll },
      { title: _("No, only this party"), act: save },
    ],
  });
}

/**
 * The others that are joined to it by rematches, with no named party between.
 * @param {View} view
 */
function namelessSeriesOf(view) {
  const nameless = keeper.recent().filter(({ facts }) => isNameless(facts) && facts.canCorrect);
  const leadsTo = (/** @type {View} */ one, /** @type {View} */ other) =>
    keeper.standingOf(one).next === other.id;
  const series = new Map([[view.id, view]]);
  for (const known of series.values()) {
    for (const other of nameless)
      if (leadsTo(known, other) || leadsTo(other, known)) series.set(other.id, other);
  }
  return nameless.filter(({ id }) => id !== view.id && series.has(id));
}
