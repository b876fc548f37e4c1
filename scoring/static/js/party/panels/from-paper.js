// Corrects what is known of the shown party from paper.

import { isBlank } from "../../rules/replay.js";
import { _ } from "../../wording/catalog.js";
import { BUTTON_HANDLERS } from "../buttons.js";
import { correct } from "../corrections.js";
import { show } from "../table.js";
import { askForGoat, askForResult, askForStart } from "./numbers.js";

BUTTON_HANDLERS.fromPaper = ({ id, facts, names, tally }) => {
  show(id, { inPlace: true });
  askForStart({ rules: facts.rules, names }, tally.start, (start) =>
    correct(id, { paper: { start: isBlank(start) ? null : start } }, _("Saved.")),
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
  askForGoat(names, (goat) => correct(id, { paper: { goat, result: null } }, _("Saved.")));
};
