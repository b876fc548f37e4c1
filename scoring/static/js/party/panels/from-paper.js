// Corrects what is known of the shown party from paper.

import { toast } from "../../app.js";
import { isBlank } from "../../rules/replay.js";
import { _ } from "../../wording/catalog.js";
import { BUTTON_HANDLERS } from "../buttons.js";
import { correct } from "../corrections.js";
import { keeper, show } from "../table.js";
import { askForGoat, askForResult, askForStart } from "./numbers.js";

/** @import { View } from "../../outbox/view.js" */

/**
 * Rounds would go with it, and only a server's change log could keep them.
 * @param {View} view
 */
const canBeGoatAlone = ({ names, rounds }) => names.length === 2 && !rounds.length;

BUTTON_HANDLERS.fromPaper = (view) => {
  const { id, facts, names, tally } = view;
  const onlyGoat = {
    title: _("Only the goat is known"),
    act: () => BUTTON_HANDLERS.nameGoat(view, undefined),
  };
  show(id, { inPlace: true });
  askForStart(
    { rules: facts.rules, names },
    tally.start,
    (start) => correct(id, { paper: { start: isBlank(start) ? null : start, goat: null } }, _("Saved.")),
    canBeGoatAlone(view) ? [onlyGoat] : [],
  );
};

BUTTON_HANDLERS.enterRecords = ({ id, facts: { rules, result }, names, rounds }) => {
  const title = result ? _("Correct the result") : _("Enter the records");
  const unfix = {
    title: _("Count the result from the rounds"),
    act: () => correct(id, { paper: { result: null } }, _("Saved.")),
  };
  show(id, { inPlace: true });
  askForResult(
    { rules, names },
    { title, result },
    (typed) => correct(id, { paper: { result: typed, goat: null } }, _("Saved.")),
    result && rounds.length ? [unfix] : [],
  );
};

BUTTON_HANDLERS.nameGoat = ({ id, names }) => {
  show(id, { inPlace: true });
  askForGoat(names, (goat) => {
    const now = keeper.viewOf(id);
    if (now && canBeGoatAlone(now)) correct(id, { paper: { goat, start: null, result: null } }, _("Saved."));
    else toast(_("The party has changed meanwhile, so this was not done."));
  });
};
