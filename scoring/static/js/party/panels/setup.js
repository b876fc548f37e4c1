// Changes a party's names and rules, and in the pocket its date, in the form that started it.

import { _ } from "../../wording/catalog.js";
import { dayFromText, isNameless, peopleIn } from "../../wording/rounds.js";
import { knownPlayers } from "../players.js";
import { opening, panelQuery, panels, show, shownView } from "../table.js";
import { canSeat, correctSetup } from "./fitting-rounds.js";
import { askAboutSeries } from "./naming-series.js";
import { dayField, formPanel, showErrors, typedDay } from "./next-party.js";
import { nameKey } from "./setup-form.js";

/** @import { Setup } from "../../outbox/types.js" */

/**
 * @param {Setup} typed
 * @param {Setup} shown What the form opened with. What was not touched overwrites nothing.
 */
function submit(typed, shown) {
  const view = shownView();
  if (!view) return;
  const isTouched = (/** @type {(setup: Setup) => unknown} */ part) =>
    JSON.stringify(part(typed)) !== JSON.stringify(part(shown));
  /** @type {Partial<Setup>} */
  const setup = {};
  if (isTouched(({ rules }) => rules)) setup.rules = typed.rules;
  if (isTouched(({ seats }) => seats.map((side) => side.map(({ name }) => name)))) setup.seats = typed.seats;
  if (setup.seats && !canSeat(view, setup.seats)) {
    showErrors({
      name1: _("This party’s numbers of players and sides must stay. For others, start a new party."),
    });
    return;
  }
  // Its own day may be one that a wrong clock gave, and is no reason to refuse another change.
  const day = opening.inPocket && dayField.value !== dayFromText(view.facts.day) ? typedDay() : undefined;
  if (day === null) return;
  show(view.id, { inPlace: true });
  const save = () => correctSetup(view, { setup, paper: day ? { day } : undefined });
  if (setup.seats && isNameless(view.facts) && !isNameless(typed)) askAboutSeries(view, setup.seats, save);
  else if (setup.rules || setup.seats || day) save();
}

panels.set("setup", () => {
  const view = shownView();
  if (!view?.facts.canCorrect) return null;
  const { facts, table } = view;
  return formPanel(`setup ${view.id}`, () => {
    dayField.value = dayFromText(view.facts.day);
    const seated = facts.seats.flat().map((player) => /** @type {const} */ ([nameKey(player.name), player]));
    return {
      rules: facts.rules,
      inPairs: table.pairs,
      names: peopleIn(facts).flat(),
      // In the pocket, this is also the way to spell a name anew.
      get known() {
        return new Map(opening.inPocket && !isNameless(facts) ? [] : [...knownPlayers(), ...seated]);
      },
      corrects: true,
      isOver: !view.inPlay,
      hint: isNameless(facts) && table.sides === 2 ? _("First “We”, then “They”.") : "",
      asksDay: opening.inPocket,
      showsRules: panelQuery().has("rules"),
      title: opening.inPocket ? _("Names, rules and date") : _("Names and rules"),
      button: _("Save"),
      onSubmit: (typed) => submit(typed, facts),
    };
  });
});
