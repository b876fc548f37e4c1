// Starts a party that was begun on paper, or enters one that was finished there.

import { toast } from "../../app.js";
import { replay } from "../../rules/replay.js";
import { tableOf } from "../../rules/rounds.js";
import { blankScore } from "../../rules/step.js";
import { _, format } from "../../wording/catalog.js";
import { dayText, goatsLine, namesIn, sideLabel } from "../../wording/rounds.js";
import { startParty } from "../buttons.js";
import { keeper, panels, show, shownId } from "../table.js";
import { firstParty, sameSides, startOrAsk } from "./first-screen.js";
import { dayField, emptyChairs, formPanel, typedDay } from "./next-party.js";
import { askForGoat, askForResult, askForStart } from "./numbers.js";
import { ask } from "./open-question.js";

/** @import { Paper, Setup } from "../../outbox/types.js" */

/** @type {string | undefined} */
let lastDay;

/** @param {Setup} setup */
function askForNumbersSoFar(setup) {
  const party = { rules: setup.rules, names: namesIn(setup) };
  askForStart(party, blankScore(party.names.length), (start) => {
    const begun = { ...setup, paper: { start } };
    if (shownId()) startParty(shownId(), begun, true);
    else startOrAsk(begun);
  });
}

/** @param {Setup} setup */
function askHowItEnded(setup) {
  const [day, names] = [typedDay(), namesIn(setup)];
  if (!day) return;
  lastDay = day;
  const onlyGoat = {
    title: _("Only the goat is known"),
    act: () => askForGoat(names, (goat) => enterOrAsk(setup, day, { goat })),
  };
  askForResult(
    { rules: setup.rules, names },
    { title: _("Enter the records"), lines: [dayText(day)] },
    (result) => enterOrAsk(setup, day, { result }),
    names.length === 2 ? [onlyGoat] : [],
  );
}

/**
 * Two people may copy the same page of the notebook, or one may lose their place in it.
 * As `find_equal_finished` in party/queries/parties.py.
 * @param {Setup} setup
 * @param {string} day
 * @param {Paper} ending
 */
function enterOrAsk(setup, day, ending) {
  const names = namesIn(setup);
  const { records, goats } = replay(setup.rules, tableOf(names), [], ending);
  const same = keeper.season().lines.find((line) => {
    const places = line.date === day && line.state === "finished" && sameSides(names, line.sides);
    if (!places) return false;
    if (records && line.records.length)
      return places.every((place, side) => line.records[place] === records[side]);
    return places.every((place, side) => line.goats.includes(place) === goats.includes(side));
  });
  const paper = { ...ending, day: day === keeper.today() ? undefined : day };
  const said = goatsLine(goats.map((side) => sideLabel(names[side])));
  function enter() {
    const id = keeper.startParty(null, { ...setup, paper, another: Boolean(same) });
    if (!id) return;
    // A week of paper is many parties, so the form stays, with its date.
    emptyChairs();
    toast(`${_("Saved.")} ${said}`, _("Open the party"), () => show(id));
  }
  if (!same) return enter();
  return ask({
    title: _("Is it the same party?"),
    lines: [format(_("%s already has a party of these sides that ended so."), dayText(day)), said],
    answers: [
      { title: _("It is the same party"), act: emptyChairs },
      { title: _("It is another party"), act: enter },
    ],
  });
}

/**
 * @param {string} key
 * @param {string} title
 * @param {(setup: Setup) => void} onSubmit
 */
function addPanel(key, title, onSubmit) {
  const use = () => {
    dayField.value = lastDay ?? keeper.today();
    return {
      ...firstParty(),
      title,
      button: _("Next"),
      keepsTyped: true,
      asksDay: key === "finished",
      needsNames: key === "finished",
      isOver: key === "finished",
      onSubmit,
    };
  };
  panels.set(key, () => (keeper.canScore() ? formPanel(key, use) : null));
}

addPanel("paper", _("Continue from paper"), askForNumbersSoFar);
addPanel("finished", _("Enter a finished party"), askHowItEnded);
