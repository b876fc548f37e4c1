// What the app shows with no party: those in play, the New party form, and the ways to the season.

import { morphInside } from "../../morphing.js";
import { rulesFromJson } from "../../rules/settings.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { peopleIn, recordText, titleOf } from "../../wording/rounds.js";
import { rulesName } from "../../wording/settings.js";
import { startParty } from "../buttons.js";
import { addressOf, byId, keeper, onDraw, opening, show, shownId, shownPanel } from "../table.js";
import { onAsk } from "./frame.js";
import { formPanel } from "./next-party.js";
import { ask } from "./open-question.js";
import { outcome } from "./question.js";
import { nameKey } from "./setup-form.js";

/** @import { Setup } from "../../outbox/types.js" */
/** @import { View } from "../../outbox/view.js" */

const LEFT_UNFINISHED_MS = 3600 * 1000; // As in party/queries/same_party.py.
const MOST_IN_PLAY = 3;

export const firstParty = () => ({
  rules: rulesFromJson(keeper.usualRules()),
  inPairs: keeper.recent()[0]?.table.pairs ?? true,
  names: [],
  onSubmit: startOrAsk,
});

/**
 * Where each of these sides sits among the others, if they are the very same sides. With no names nobody can tell.
 * @param {string[][]} sides
 * @param {string[][]} others
 */
export function sameSides(sides, others) {
  const keyOf = (/** @type {string[]} */ side) => side.map(nameKey).sort().join("\n");
  const places = sides.map((side) => others.map(keyOf).indexOf(keyOf(side)));
  return sides[0].length && sides.length === others.length && !places.includes(-1) ? places : null;
}

/**
 * The same people cannot sit at two parties at once.
 * @param {Setup} setup
 */
export function startOrAsk(setup) {
  const isAtTable = (/** @type {View} */ view) =>
    view.inPlay &&
    view.evening === keeper.tonight() &&
    Date.now() - keeper.lastPlayed(view) < LEFT_UNFINISHED_MS;
  const same = keeper
    .recent()
    .find((view) => isAtTable(view) && sameSides(peopleIn(view.facts), peopleIn(setup)));
  if (!same) return startParty(null, setup);
  return ask({
    title: _("Is it the same party?"),
    lines: [_("These players already have a party in play."), `${titleOf(same.facts)} · ${same.facts.when}`],
    answers: [
      { title: _("It is the same party"), ...outcome(same, same.tally), act: () => show(same.id) },
      { title: _("It is another party"), act: () => startParty(null, { ...setup, another: true }) },
    ],
  });
}

/** @param {View} view */
const cardOf = ({ id, rounds, facts, names, tally }) => ({
  id,
  address: addressOf(id),
  round: `${format(_("Round %d"), rounds.length + 1)} · ${rulesName(facts.rules)}`,
  sides: names.map((side, place) => ({ names: side, record: recordText(tally.shown, place) })),
});

function drawAboveForm() {
  const recent = keeper.recent();
  const [last] = recent;
  const goesOn = last && !last.inPlay && last.evening === keeper.tonight();
  const context = {
    remark: keeper.remark(),
    parties: recent
      .filter(({ inPlay }) => inPlay)
      .slice(0, MOST_IN_PLAY)
      .map(cardOf),
    onward: goesOn && keeper.canScore() && cardOf(last),
    has_history: last || !opening.inPocket,
    in_pocket: opening.inPocket,
  };
  morphInside(byId("above-form"), fill("party/panels/_above_form.html", context));
}

onAsk(() => (shownId() ? null : formPanel("start", firstParty)));
onDraw(() => {
  const isShown = !shownId() && !byId("next-party").hidden && !["paper", "finished"].includes(shownPanel());
  document.body.classList.toggle("no-party", !shownId());
  document.body.classList.toggle("first-screen", isShown);
  if (!isShown) return;
  document.body.classList.toggle("only-watching", !keeper.canScore());
  drawAboveForm();
});
