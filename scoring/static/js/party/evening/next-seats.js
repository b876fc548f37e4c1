// What the board says of the queue: who is next, and after the goat the seats that each way gives.

import { namesWithout } from "../../evening/queue.js";
import { comingNext, nextSides } from "../../evening/seating.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { sideLabel } from "../../wording/rounds.js";
import { BUTTON_HANDLERS, startParty } from "../buttons.js";
import { boardParts, draw, keeper } from "../table.js";

/** @import { Way } from "../../evening/queue.js" */
/** @import { Turn } from "../../evening/seating.js" */
/** @import { View } from "../../outbox/view.js" */

/** @type {Way[]} */
export const WAYS = ["winners", "everyone"];

/** @param {Way} way */
export const wayName = (way) => (way === "winners" ? _("Winners stay") : _("Everyone changes"));

/**
 * @param {View} view
 * @returns {Turn}
 */
export function turnOf(view) {
  const parties = keeper.eveningOf(view);
  const earlier = parties.slice(0, Math.max(parties.map(({ id }) => id).indexOf(view.id), 0));
  const queue = keeper.queueOf(view);
  // The evening has the other tables' parties too.
  const here = [...view.names.flat(), ...queue.waiting];
  const ours = earlier
    .map(({ sides }) => sides)
    .filter((sides) => sides.flat().some((name) => here.includes(name)));
  return { evening: [...ours, view.names], goats: view.tally.goats, queue };
}

/**
 * Null if too few are left, or if it takes a goat and the party has none.
 * @param {Way} way
 * @param {Turn} turn
 */
const offerOf = (way, turn) => (way === "winners" && !turn.goats.length ? null : nextSides(way, turn));

/**
 * @param {View} view
 * @param {Way} way
 */
export function chooseWay(view, way) {
  if (keeper.queueOf(view).way !== way) keeper.changeQueue(view, { way }, wayName(way));
}

/**
 * @param {View} view
 * @param {Way} way
 */
function seatBy(view, way) {
  // The evening may have ended since the offer was drawn.
  const sides = keeper.hasQueue(view) && offerOf(way, turnOf(view));
  if (!sides) return draw();
  const seated = view.facts.seats.flat();
  const seats = sides.map((side) =>
    side.map((name) => seated.find((player) => player.name === name) ?? { id: null, name }),
  );
  chooseWay(view, way);
  return startParty(view.id, { rules: view.facts.rules, seats });
}

/** @param {Turn} turn */
function whoIsNext(turn) {
  const coming = comingNext(turn);
  const { leaving } = turn.queue;
  if (coming.length) return format(_("Next: %s"), coming.join(", "));
  return leaving.length ? format(_("Going home: %s"), leaving.join(", ")) : _("The same players go on");
}

/** @param {Turn} turn */
function offersOf(turn) {
  const { queue } = turn;
  const offers = WAYS.flatMap((way) => {
    const sides = offerOf(way, turn)?.map(sideLabel);
    return sides ? [{ act: way, title: wayName(way), sides, is_usual: way === queue.way }] : [];
  });
  return fill("party/evening/_offers.html", { offers, can_rematch: !queue.leaving.length });
}

/**
 * Who fills the New party form when the offer is to be changed.
 * @param {View} view
 */
export function namesOffered(view) {
  const turn = turnOf(view);
  const { way, waiting, leaving } = turn.queue;
  const offer = offerOf(way, turn) ?? offerOf("everyone", turn);
  return offer?.flat() ?? [...namesWithout(view.names.flat(), leaving), ...waiting];
}

for (const way of WAYS) BUTTON_HANDLERS[way] = (view) => seatBy(view, way);

boardParts.push((view, { next }) => {
  const queue = keeper.queueOf(view);
  const count = queue.waiting.length;
  if (view.isDeleted || (next && !view.inPlay) || !(count || queue.leaving.length)) return {};
  const turn = turnOf(view);
  return {
    queue_line: fill("party/evening/_queue_line.html", { text: whoIsNext(turn), count }),
    offers: !view.inPlay && view.facts.canScore ? offersOf(turn) : null,
  };
});
