// Finish now: ends a party by the records or by a named goat, or abandons it. Each can be taken back.

import { toast } from "../../app.js";
import { isLevel, replay } from "../../rules/replay.js";
import { _ } from "../../wording/catalog.js";
import { BUTTON_HANDLERS } from "../buttons.js";
import { outcome, question } from "../panels/question.js";
import { hasNamedGoat } from "../rows.js";
import { keeper, panels, show, shownView } from "../table.js";

/** @import { View } from "../../outbox/view.js" */

/**
 * @param {View} view
 * @param {"finish" | "abandon"} how
 */
function end(view, how) {
  const [wish, said] =
    how === "finish"
      ? [_("Finish by the records"), _("Party finished.")]
      : [_("Abandon the party"), _("Party abandoned.")];
  show(view.id, { inPlace: true });
  keeper.endParty(view, how, wish);
  toast(said, _("Take back"), () => resume(keeper.viewOf(view.id) ?? view));
}

/** @param {View} view */
function resume(view) {
  if (view.inPlay) return;
  show(view.id, { inPlace: true });
  const wish = _("Resume the party");
  if (hasNamedGoat(view.facts) && !view.facts.abandoned)
    keeper.correct(view.id, { paper: { goat: null } }, wish);
  else keeper.endParty(view, "resume", wish);
  toast(_("Party resumed."));
}

/** @param {View} view */
function byTheRecords(view) {
  const tally = replay(view.facts.rules, view.table, [], { start: view.tally.score, finished: true });
  return {
    title: _("Finish by the records"),
    ...outcome(view, tally),
    effects: [_("It counts as any other party.")],
    act: () => end(view, "finish"),
  };
}

BUTTON_HANDLERS.abandon = (view) => end(view, "abandon");
BUTTON_HANDLERS.resume = resume;

panels.set("finish", () => {
  const view = shownView();
  if (!(view?.inPlay && view.facts.canCorrect)) return null;
  const hasGoat = !isLevel(view.tally.score);
  const abandon = {
    title: _("Abandon the party"),
    effects: [_("It has no goat, and counts in no standings.")],
    act: () => end(view, "abandon"),
  };
  const nameGoat = {
    title: _("Name the goat"),
    effects: [_("For any other ending. The sheet stays as it is.")],
    act: () => BUTTON_HANDLERS.nameGoat(view, undefined),
  };
  return question(view, view, {
    title: _("Finish now"),
    lines: [
      hasGoat
        ? _("Whichever you choose, it can be taken back.")
        : _("The records are level, so they name no goat."),
    ],
    answers: [
      ...(hasGoat ? [byTheRecords(view)] : []),
      ...(view.table.sides === 2 ? [nameGoat] : []),
      abandon,
    ],
  });
});
