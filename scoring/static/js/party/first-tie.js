// At a table's first tied fish, says which rule settled it and offers the others.

import { CHOICES, forSides } from "../rules/settings.js";
import { fill } from "../stencils.js";
import { tiedFish } from "../wording/card.js";
import { _ } from "../wording/catalog.js";
import { BUTTON_HANDLERS } from "./buttons.js";
import { correct } from "./corrections.js";
import { boardParts, keeper } from "./table.js";

/** @import { View } from "../outbox/view.js" */
/** @import { Rules } from "../rules/rounds.js" */

/** @param {View} view */
const placeOfFirstTie = ({ tally }) => tally.steps.findIndex(({ winner }) => winner === null);

for (const fish_tie of /** @type {Rules["fish_tie"][]} */ (CHOICES.fish_tie)) {
  BUTTON_HANDLERS[fish_tie] = ({ id, facts }) =>
    correct(id, { setup: { rules: { ...facts.rules, fish_tie } } }, _("Rules changed."));
}

boardParts.push((view, { fixture, next }) => {
  const { id, facts, rounds, table } = view;
  const isJustTied = rounds.length > 0 && placeOfFirstTie(view) === rounds.length - 1;
  // A tournament has chosen for all its tables.
  if (!(isJustTied && facts.canCorrect) || fixture || view.isDeleted || next) return {};
  if (keeper.recent().some((other) => other.id !== id && placeOfFirstTie(other) >= 0)) return {};
  const labels = [_("Eggs"), _("Each their own"), _("Redeal")];
  const choices = CHOICES.fish_tie.map((act, place) => ({
    act,
    label: labels[place],
    is_chosen: act === facts.rules.fish_tie,
  }));
  return {
    first_tie: fill("party/_first_tie.html", { rule: tiedFish(forSides(facts.rules, table.sides)), choices }),
  };
});
